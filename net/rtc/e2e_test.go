//go:build e2e

package rtc

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"altair/net/invite"
)

const netlab = "../../build/netlab"

func run(t *testing.T, name string, args ...string) {
	t.Helper()
	if output, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, output)
	}
}

func startLab(t *testing.T, nat string) {
	t.Setenv("NETLAB_NAME", fmt.Sprint("rtc", os.Getpid()))
	run(t, netlab, "up", nat)
	t.Cleanup(func() { run(t, netlab, "down") })
}

func TestE2ELANNeedsOnlyTheCode(t *testing.T) {
	code := invite.NewCode().String()
	spawn(t, part{Name: "neighbour", Code: invite.NewCode().String(), Hosts: true}).await("ready")
	host := spawn(t, part{Name: "host", Code: code, Hosts: true})
	host.await("ready")
	for _, name := range []string{"one", "two"} {
		spawn(t, part{Name: name, Code: code}).await("received")
	}
	spawn(t, part{Name: "rival", Code: code, Hosts: true}).await("found")
	host.await("found")
}

func TestE2EHomes(t *testing.T) {
	var (
		broker   = []string{"tcp://198.51.100.10:1883"}
		stun     = []string{"stun:198.51.100.10:3478"}
		ordinary = Services{Brokers: broker, STUN: stun}
		// Packets for these addresses vanish inside the lab.
		halfDead = Services{
			Brokers: append([]string{"tcp://192.168.9.1:1883"}, broker...),
			STUN:    append([]string{"stun:192.168.9.1:3478", "stun:nowhere.invalid:3478"}, stun...),
			TURN:    []string{"turn:lab:lab@192.168.9.1:3478", "turn:lab:lab@192.168.9.1:3478?transport=tcp"},
		}
		turn    = Services{Brokers: broker, STUN: stun, TURN: []string{"turn:lab:lab@198.51.100.10:3478"}}
		turnTCP = Services{Brokers: broker, STUN: stun, TURN: []string{turn.TURN[0] + "?transport=tcp"}}
		bad     = Impairment{Lag: 80 * time.Millisecond, Jitter: 20 * time.Millisecond, LossPercent: 2}
	)
	for _, c := range []struct {
		name, nat, guestAt, want string
		services                 Services
		impairment               Impairment
	}{
		{"one LAN", "cone", "a2", "received", Services{}, Impairment{}},
		{"cone", "cone", "b1", "received", ordinary, Impairment{}},
		{"cone with dead services", "cone", "b1", "received", halfDead, Impairment{}},
		{"cone with lag", "cone", "b1", "received", ordinary, bad},
		{"symmetric with TURN", "symmetric", "b1", "received", turn, Impairment{}},
		{"symmetric with TURN and lag", "symmetric", "b1", "received", turn, bad},
		{"symmetric with TURN over TCP", "symmetric", "b1", "received", turnTCP, Impairment{}},
		{"symmetric without TURN", "symmetric", "b1", "down", ordinary, Impairment{}},
	} {
		t.Run(c.name, func(t *testing.T) {
			startLab(t, c.nat)
			code := invite.NewCode().String()
			spawn(t, part{Name: "host", Code: code, Hosts: true, Services: c.services}, netlab, "run", "a1").await("ready")
			guest := part{Name: "guest", Code: code, Services: c.services, Impairment: c.impairment}
			spawn(t, guest, netlab, "run", c.guestAt).await(c.want)
		})
	}
}

// The built-in brokers are all of this kind.
func TestE2EBrokerOverSecureWebSocket(t *testing.T) {
	startLab(t, "cone")
	dir := t.TempDir()
	certificate, key, config := filepath.Join(dir, "cert.pem"), filepath.Join(dir, "key.pem"), filepath.Join(dir, "conf")
	run(t, "openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate,
		"-subj", "/CN=lab", "-addext", "subjectAltName=IP:198.51.100.10")
	t.Setenv("SSL_CERT_FILE", certificate)
	// The broker will not start without a plain listener as well.
	must(t, os.WriteFile(config, fmt.Appendf(nil,
		"user root\nallow_anonymous true\nlistener 1884\nlistener 8084\nsocket_domain ipv4\nprotocol websockets\ncertfile %s\nkeyfile %s\n",
		certificate, key), 0o600))
	mosquitto := exec.CommandContext(t.Context(), netlab, "run", "pub", "mosquitto", "-c", config)
	must(t, mosquitto.Start())
	t.Cleanup(func() { _ = mosquitto.Wait() }) // killed as the test ends

	code := invite.NewCode().String()
	services := Services{Brokers: []string{"wss://198.51.100.10:8084/mqtt"}, STUN: []string{"stun:198.51.100.10:3478"}}
	spawn(t, part{Name: "host", Code: code, Hosts: true, Services: services}, netlab, "run", "a1").await("ready")
	spawn(t, part{Name: "guest", Code: code, Services: services}, netlab, "run", "b1").await("received")
}
