//go:build e2e

package rtc

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"altair/net/serverlist"
	"altair/net/signalling"
)

const netlab = "../../build/netlab"

func runCommand(t *testing.T, name string, args ...string) {
	t.Helper()
	if output, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, output)
	}
}

func startLab(t *testing.T) {
	t.Setenv("NETLAB_NAME", fmt.Sprint("rtc", os.Getpid()))
	runCommand(t, netlab, "up")
	t.Cleanup(func() { runCommand(t, netlab, "down") })
}

func TestE2ELANNeedsOnlyTheCode(t *testing.T) {
	code := signalling.NewInviteCode().String()
	spawn(t, processRole{Name: "neighbour", Code: signalling.NewInviteCode().String(), Hosts: true}).await("ready")
	host := spawn(t, processRole{Name: "host", Code: code, Hosts: true})
	host.await("ready")
	for _, name := range []string{"one", "two"} {
		spawn(t, processRole{Name: name, Code: code}).await("received")
	}
	spawn(t, processRole{Name: "rival", Code: code, Hosts: true}).await("found")
	host.await("found")
}

// All the built-in brokers use wss://.
func TestE2EBrokerOverSecureWebSocket(t *testing.T) {
	startLab(t)
	dir := t.TempDir()
	certificate, key, config := filepath.Join(dir, "cert.pem"), filepath.Join(dir, "key.pem"), filepath.Join(dir, "conf")
	runCommand(t, "openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate,
		"-subj", "/CN=lab", "-addext", "subjectAltName=IP:198.51.100.10")
	t.Setenv("SSL_CERT_FILE", certificate)
	// The broker will not start without a plain listener as well.
	must(t, os.WriteFile(config, fmt.Appendf(nil,
		"user root\nallow_anonymous true\nlistener 1884\nlistener 8084\nsocket_domain ipv4\nprotocol websockets\ncertfile %s\nkeyfile %s\n",
		certificate, key), 0o600))
	mosquitto := exec.CommandContext(t.Context(), netlab, "run", "pub", "mosquitto", "-c", config)
	must(t, mosquitto.Start())
	t.Cleanup(func() { _ = mosquitto.Wait() }) // killed as the test ends

	code := signalling.NewInviteCode().String()
	services := serverlist.Services{Brokers: []string{"wss://198.51.100.10:8084/mqtt"}, STUN: []string{"stun:198.51.100.10:3478"}}
	spawn(t, processRole{Name: "host", Code: code, Hosts: true, Services: services}, netlab, "run", "a1").await("ready")
	spawn(t, processRole{Name: "guest", Code: code, Services: services}, netlab, "run", "b1").await("received")
}
