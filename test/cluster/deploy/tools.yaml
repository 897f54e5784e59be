# What `pnpm test:deploy` runs. It looks in .cache/deploy-tools, and then on PATH:
#   micromamba create -y -p "$PWD/.cache/deploy-tools" -f test/cluster/deploy/tools.yaml
channels: [conda-forge, nodefaults]
dependencies:
  - docker-compose=5
  - etcd=3
  - kubernetes-client=1.34
  - kubernetes-helm=4
  - kubernetes-server=1.34
  - prometheus
