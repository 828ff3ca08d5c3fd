# The part of build/netlab that changes a running lab's cables, routers and adapters.

# loss HOST PERCENT: IPv4 packets are dropped at the far end of HOST's cable and
# ARP still passes, so programs on HOST see silence and no send errors.
loss() {
	[[ $2 =~ ^([1-9]?[0-9]|100)$ ]] || die "PERCENT must be a whole number from 0 to 100"
	local far=r${1:0:1} rule="numgen random mod 100 < $2 drop"
	[[ $1 == pub ]] && far=wan
	case $2 in 0) rule=accept ;; 100) rule=drop ;; esac
	at "$far" nft -f - <<-END
		add table netdev $1
		delete table netdev $1
		table netdev $1 {
			chain from_host { type filter hook ingress device "to-$1" priority 0; meta protocol ip $rule; }
			chain to_host { type filter hook egress device "to-$1" priority 0; meta protocol ip $rule; }
		}
	END
}

# delay HOST MS: splices a delaying wire between HOST's cable and its router.
delay() {
	[[ $1 != pub && $2 =~ ^[0-9]+(\+[0-9]+)?$ ]] || die "delay takes a home host and MS or MS+JITTER"
	local router=r${1:0:1} wire=$dir/wire-$1
	[[ ! -e $wire ]] || die "$1 already has a delay"
	# Otherwise the router tracks a packet on the near bridge and never translates it.
	at "$router" sysctl -qew net.bridge.bridge-nf-call-iptables=0
	ipat "$router" link add "br-$1" up type bridge mcast_snooping 0
	ipat "$router" tuntap add "near-$1" mode tap
	ipat "$router" tuntap add "far-$1" mode tap
	ipat "$router" link set "to-$1" master "br-$1"
	ipat "$router" link set "near-$1" master "br-$1" up
	ipat "$router" link set "far-$1" master br0 up
	# Both programs stop at the end of their input, so each reads a pipe that never ends.
	mkfifo "$wire.idle"
	NETLAB_SERVER=$dir setsid ip netns exec "$lab-$router" \
		vde_switch --hub --tap "near-$1" --sock "$wire" <>"$wire.idle" >"$wire.log" 2>&1 &
	echo $! >"$wire-hub.pid"
	for _ in {1..50}; do [[ -S $wire/ctl ]] || sleep 0.1; done
	NETLAB_SERVER=$dir setsid ip netns exec "$lab-$router" \
		wirefilter -v "$wire:tap://far-$1" -d "$2" <>"$wire.idle" >>"$wire.log" 2>&1 &
	echo $! >"$wire.pid"
	sleep 1
}

# rate HOST KBIT: a token bucket at each end of HOST's cable. Ethernet headers count.
rate() {
	[[ $1 != pub && $2 =~ ^(0|[1-9][0-9]{0,6})$ ]] || die "rate takes a home host and a whole number of kbit/s"
	local qdisc=(tbf rate "$2kbit" burst 1600 latency 1s)
	[[ $2 == 0 ]] && qdisc=(pfifo limit 1000)
	at "r${1:0:1}" tc qdisc replace dev "to-$1" root "${qdisc[@]}"
	at "$1" tc qdisc replace dev eth0 root "${qdisc[@]}"
}

address_of() { ipat "$1" -4 -brief addr show dev eth0 | grep -oE '192\.168\.[0-9.]+'; }

forward() {
	[[ $1 != pub && $2 =~ ^[0-9]+$ ]] || die "forward takes a home host and a port"
	at "r${1:0:1}" nft add rule ip home ports iifname eth0 meta l4proto '{ tcp, udp }' th dport "$2" dnat to "$(address_of "$1")"
}

block_udp() {
	[[ $1 != pub ]] || die "block-udp takes a home host"
	at "r${1:0:1}" nft insert rule inet home forward oifname eth0 ip saddr "$(address_of "$1")" meta l4proto udp drop
}

# adapters HOST COUNT: like those of containers and idle VPNs, with the same addresses on every host.
adapters() {
	[[ $2 =~ ^[0-9]{1,2}$ ]] || die "COUNT must be a whole number under 100"
	local n
	for ((n = 1; n <= $2; n++)); do
		echo "link add dead$n up type veth peer name end$n"
		echo "link set end$n up"
		echo "addr add 172.17.$n.1/24 dev dead$n"
	done | ipat "$1" -batch -
}
