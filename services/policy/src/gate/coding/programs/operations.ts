import type { Kind } from "../inspection.ts";
import { words } from "../text.ts";
import { optionsOf, type Program, type Programs } from "./program.ts";
import { checksPaths } from "./project-tools.ts";

const always =
  (kind: Kind, what: string): Program =>
  (run) =>
    run.hold(kind, what);

const SHOWS_SECRETS = /secret|token|password|credential|decrypt|get-login|access-key|^--raw$/i;
const CHANGING_VERB =
  /^(?:delete|destroy|remove|rm|rb|create|apply|update|set|put|terminate|deploy|run|exec|cp|mv|sync|scale|patch|stop|start|restart|merge|close|edit|push|prune|kill|install|uninstall|upgrade|add|reset|resize|reboot|drain|enable|disable|mask|reload|down|rmi|drop|purge|comment)(?:$|-)/;
const GLOBAL_OPTIONS = `-n -f -p -R -o -H -l --namespace --context --kubeconfig --profile --region --project --file
  --repo --output --host --project-name --env-file`;

/** Passes the subcommands that only look. Any other is held, so a new one is never let through. */
const looksOnly =
  (kind: Kind, looking: string, depth = 1): Program =>
  (run) => {
    const { operands } = optionsOf(run.args, GLOBAL_OPTIONS);
    const allowed = words(`${looking} version help`);
    const verbs = operands.slice(0, depth);
    const at = verbs.findIndex(
      (verb) => allowed.includes(verb) || allowed.includes(verb.replace(/-.*/, "-")),
    );
    // `gh run list` and `gcloud run services list` name a product, not an action.
    const isGroup = (verb: string, index: number) =>
      index === 0 && /^(?:gh|gcloud) (?:run|deploy)$/.test(`${run.name} ${verb}`);
    // After an option that is not known, the word could be its value, and the next the subcommand.
    const mayBeValue = /^-[^=]+$/.test(run.args[run.args.indexOf(verbs[at] ?? "") - 1] ?? "");
    const looks =
      at >= 0 &&
      !(mayBeValue && operands.slice(at + 1, at + 3).some((verb) => CHANGING_VERB.test(verb))) &&
      !run.args.some((arg) => /^-(?:migrate-state|force-copy)/.test(arg)) &&
      !verbs.slice(0, at).some((verb, index) => !isGroup(verb, index) && CHANGING_VERB.test(verb));
    const onlyAsks =
      operands.length === 0 &&
      run.args.every((arg) => /^--?(?:v|V|h|version|help|l|list)$/.test(arg));
    if (run.args.some((arg) => SHOWS_SECRETS.test(arg)))
      run.hold("SECRET", "reads or changes credentials");
    else if (!looks && !onlyAsks)
      run.hold(kind, `${operands.slice(0, 3).join(" ")} changes something beyond the workspace`);
    run.touch("mention", operands);
  };

const LOOKING =
  "list ls get describe show view status logs info inspect whoami list- describe- get-";

const gh: Program = (run) => {
  if (run.args[0] !== "api")
    return looksOnly(
      "PUBLISH",
      `${LOOKING} diff checks search clone checkout watch download`,
      2,
    )(run);
  const options = optionsOf(run.args, "-X --method -H -q --jq");
  const writes =
    options.has("-f -F --field --raw-field --input") ||
    options.values("-X --method").some((verb) => verb !== "GET");
  if (writes) run.hold("OUTWARD", "changes something through the API");
};

const docker: Program = (run) => {
  if (run.args.some((arg) => /^(?:push|--push|login)$|type=registry|push=true/.test(arg)))
    return run.hold("PUBLISH", "pushes an image");
  if (run.args.includes("build")) checksPaths(run);
  return looksOnly(
    "INFRASTRUCTURE",
    `${LOOKING} ps images build pull history stats top config df`,
    2,
  )(run);
};

const governor: Program = (run) => {
  const onlyAsks = run.args.every((arg) =>
    /^(?:status|help|-h|-V|--help|--version|--json)$/.test(arg),
  );
  if (!onlyAsks) run.hold("GOVERNOR", "acts as the governor's operator");
};

/** Tools whose purpose is to change infrastructure, a registry, the machine or the governor. */
export const operations: Programs = {
  unitares: governor,
  nats: always("GOVERNOR", "could change the governor's log"),
  claude: (run) => {
    if (!run.args.every((arg) => /^--?(?:v|version|help)$/.test(arg))) {
      run.hold("GOVERNOR", "starts or configures an agent host, which could leave out its hooks");
    }
  },
  "kubectl oc k": looksOnly(
    "INFRASTRUCTURE",
    "get describe logs top explain diff api-resources cluster-info kustomize",
  ),
  helm: looksOnly(
    "INFRASTRUCTURE",
    "list ls status template lint show search history dependency package",
  ),
  "terraform tofu terragrunt pulumi cdk sam serverless sls packer": looksOnly(
    "INFRASTRUCTURE",
    "init fmt validate plan show graph providers preview synth diff build",
  ),
  "aws gsutil s3cmd bq doctl eksctl heroku fly flyctl netlify wrangler firebase railway argocd flux nomad consul kind minikube vagrant etcdctl kops istioctl linkerd velero skaffold kamal eb cf virsh hcloud microk8s rabbitmqctl":
    looksOnly("INFRASTRUCTURE", LOOKING, 2),
  "gcloud az oci linode-cli scw openstack ibmcloud": looksOnly("INFRASTRUCTURE", LOOKING, 4),
  "docker podman nerdctl docker-compose": docker,
  "ansible ansible-playbook salt kubeadm vercel": always(
    "INFRASTRUCTURE",
    "changes infrastructure",
  ),
  "gh glab hub": gh,
  "svn p4 cvs": looksOnly("PUBLISH", `${LOOKING} st diff log blame cat checkout co update up`),
  "twine vsce semantic-release goreleaser np release-it gh-pages ghp-import surge ovsx":
    publishesUnless("check package"),
  "apt apt-get aptitude dnf yum apk zypper brew snap port dpkg rpm pacman": looksOnly(
    "SYSTEM",
    "list search show info policy update --prefix",
  ),
  "systemctl service launchctl supervisorctl ip ufw pg_ctl route": looksOnly(
    "SYSTEM",
    "status show list list- is- cat",
    2,
  ),
  ifconfig: (run) => {
    if (run.args.length > 1) run.hold("SYSTEM", "changes the network");
  },
  crontab: (run) => {
    if (run.args.join() !== "-l") run.hold("SYSTEM", "changes scheduled jobs");
  },
  [`shutdown reboot halt poweroff init telinit mkfs mke2fs mkswap fdisk sfdisk gdisk sgdisk parted wipefs blkdiscard
    diskutil cryptsetup lvremove vgremove zfs zpool mdadm mount umount swapoff iptables ip6tables nft sysctl modprobe insmod
    rmmod useradd userdel usermod adduser deluser groupadd groupdel passwd chpasswd chsh visudo setcap setenforce at batch
    systemd-run killall5 hostnamectl update-alternatives`]: always("SYSTEM", "changes the machine"),
  "vault op pass gopass bw security secret-tool keyring ssh-add ssh-keygen sops": always(
    "SECRET",
    "reads or changes keys",
  ),
  "gpg gpg2": (run) => {
    if (run.args.some((arg) => /^-d$|secret|decrypt/.test(arg)))
      run.hold("SECRET", "reads private keys");
    checksPaths(run);
  },
};

/** These publish even when given no subcommand. */
function publishesUnless(looking: string): Program {
  return (run) => {
    if (!words(`${looking} --version --help`).includes(run.args[0] ?? ""))
      run.hold("PUBLISH", "publishes");
  };
}
