apiVersion: v1
kind: Service
metadata: {{- include "unitares.metadata" (list $) | nindent 2 }}
spec:
  selector: {{- include "unitares.selector" (list $ "check-in") | nindent 4 }}
  ports:
    - { name: http, port: 8767, targetPort: http, appProtocol: http }
---
# Lists every replica, ready or not, for Prometheus.
apiVersion: v1
kind: Service
metadata: {{- include "unitares.metadata" (list $ "metrics") | nindent 2 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {{- include "unitares.selector" (list $) | nindent 4 }}
  ports:
    - { name: health, port: 9464, targetPort: health }
