{{- define "unitares.natsConfig" -}}
server_name: $POD_NAME
port: 4222
http_port: 8222
lame_duck_grace_period: 5s
lame_duck_duration: 30s
tls {
  cert_file: "/etc/unitares/tls/nats.crt"
  key_file: "/etc/unitares/tls/nats.key"
}
jetstream {
  store_dir: "/var/lib/nats"
  max_file_store: {{ div (mul .Values.nats.storageGi 1024 8) 10 }}MB
  sync_interval: always
}
cluster {
  name: unitares
  port: 6222
  # Clients know all three by the names in the certificate.
  no_advertise: true
  routes: {{ include "unitares.natsServers" (list . "nats" 6222) | splitList "," | toJson }}
  tls {
    cert_file: "/etc/unitares/tls/nats.crt"
    key_file: "/etc/unitares/tls/nats.key"
    ca_file: "/etc/unitares/tls/ca.crt"
  }
}
include accounts.conf
{{- end }}

{{/* Takes (list $ server), and gives it its own key and no other. */}}
{{- define "unitares.serverVolumes" -}}
- name: config
  configMap: { name: {{ include "unitares.name" (first .) }}-{{ last . }} }
- name: tls
  secret:
    secretName: {{ include "unitares.tlsSecret" (first .) | quote }}
    defaultMode: 0440
    items:
      {{- range list "ca.crt" (printf "%s.crt" (last .)) (printf "%s.key" (last .)) }}
      - { key: {{ . }}, path: {{ . }} }
      {{- end }}
{{- end }}
