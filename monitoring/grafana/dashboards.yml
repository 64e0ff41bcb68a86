apiVersion: 1
providers:
  - name: ladders
    options: { path: /etc/ladders/dashboards }
