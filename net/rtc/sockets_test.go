package rtc

import (
	"errors"
	"fmt"
	"net"
	"testing"

	"altair/data/msg"
)

// freePort returns a port that was free for both TCP and UDP a moment ago.
func freePort(t *testing.T) int {
	listener, port, err := listenTCPAndUDP(Config{}, loopbackOnly())
	must(t, err)
	defer port.close()
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func TestAChosenPortMustBeFreeForTCPAndUDP(t *testing.T) {
	config := Config{Identity: testIdentity("host"), Port: freePort(t)}
	address := fmt.Sprint("127.0.0.1:", config.Port)
	expectBusy := func(side string) {
		t.Helper()
		_, err := openWithStack(t.Context(), config, loopbackOnly())
		got, _ := errors.AsType[msg.Message](err)
		if got.ID != "net.port_in_use" || got.Args[0] != side || got.Args[1] != fmt.Sprint(config.Port) {
			t.Fatalf("got %v, want an error that names %s port %d", err, side, config.Port)
		}
	}
	udp, err := net.ListenPacket("udp", address)
	must(t, err)
	expectBusy("UDP")
	udp.Close()

	tcp, err := net.Listen("tcp", address) // the failed Open has released it
	must(t, err)
	expectBusy("TCP")
	tcp.Close()

	n, err := openWithStack(t.Context(), config, loopbackOnly())
	must(t, err)
	defer n.Close()
	if _, err := net.ListenPacket("udp", address); err == nil {
		t.Error("another program could take the UDP side after launch")
	}
}

func TestAPickedPortIsFreeForUDPToo(t *testing.T) {
	busy := freePort(t)
	address := fmt.Sprint("127.0.0.1:", busy)
	udp, err := net.ListenPacket("udp", address)
	must(t, err)
	defer udp.Close()

	stack := loopbackOnly()
	stack.listen = func(network, _ string) (net.Listener, error) { // the system picks the busy one first
		defer func() { address = "127.0.0.1:0" }()
		return net.Listen(network, address)
	}
	n, err := openWithStack(t.Context(), Config{Identity: testIdentity("host")}, stack)
	must(t, err)
	defer n.Close()
	if n.Port() == busy {
		t.Errorf("port %d was picked, though its UDP side is busy", busy)
	}
}
