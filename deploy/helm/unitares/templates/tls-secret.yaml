{{- if and (not .Values.tls.existingSecret) (or .Values.nats.bundled .Values.postgresql.bundled) }}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (include "unitares.tlsSecret" .)).data }}
{{- if not $data }}
{{- /* The authority's key is thrown away, so nothing else can ever be signed with it. */}}
{{- $authority := genCAWithKey "unitares" 3650 (genPrivateKey "ecdsa") }}
{{- $data = dict "ca.crt" (b64enc $authority.Cert) }}
{{- range $server := list "nats" "postgresql" }}
{{- $host := printf "%s-%s.%s.svc" (include "unitares.name" $) $server $.Release.Namespace }}
{{- /* localhost is for kubectl port-forward. */}}
{{- $signed := genSignedCertWithKey $server nil (list $host (printf "*.%s" $host) "localhost") 3650 $authority (genPrivateKey "ecdsa") }}
{{- $_ := set $data (printf "%s.crt" $server) (b64enc $signed.Cert) }}
{{- $_ := set $data (printf "%s.key" $server) (b64enc $signed.Key) }}
{{- end }}
{{- end }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "unitares.metadata" (list $ "tls") | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
data: {{- toYaml $data | nindent 2 }}
{{- end }}
