package probe

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pion/turn/v5"

	"altair/net/internal/fakenet"
	"altair/net/internal/pionlog"
	"altair/net/serverlist"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	return listener
}

// serveTURN starts a TURN server with one user, "ann", whose password is "s3cret".
func serveTURN(t *testing.T) (udp, tcp net.Addr) {
	conn, err := net.ListenPacket("udp", "127.0.0.1:0")
	must(t, err)
	listener, relays := listen(t), &turn.RelayAddressGeneratorNone{Address: "127.0.0.1"}
	server, err := turn.NewServer(turn.ServerConfig{
		Realm: "test", LoggerFactory: pionlog.Factory{},
		AuthHandler: func(request *turn.RequestAttributes) (string, []byte, bool) {
			return "ann", turn.GenerateAuthKey("ann", "test", "s3cret"), request.Username == "ann"
		},
		PacketConnConfigs: []turn.PacketConnConfig{{PacketConn: conn, RelayAddressGenerator: relays}},
		ListenerConfigs:   []turn.ListenerConfig{{Listener: listener, RelayAddressGenerator: relays}},
	})
	must(t, err)
	t.Cleanup(func() { server.Close() })
	return conn.LocalAddr(), listener.Addr()
}

func TestServersOnLoopback(t *testing.T) {
	living, dead := listen(t), listen(t)
	fakenet.NewBroker(t.Context(), living)
	udp, tcp := serveTURN(t)
	second, _ := serveTURN(t)
	dead.Close()
	services := serverlist.Services{
		Brokers: []string{fmt.Sprint("tcp://ann:s3cret@", living.Addr()), fmt.Sprint("tcp://", dead.Addr())},
		STUN:    []string{fmt.Sprint("stun:", second)},
		TURN: []string{
			fmt.Sprint("turn:ann:s3cret@", udp), fmt.Sprint("turn:ann:s3cret@", tcp, "?transport=tcp"), fmt.Sprint("turn:ann:not-s3cret@", udp),
		},
	}
	findings := runTests(t.Context(), internetTests(services), func(Findings) {})
	var got []string
	for _, f := range findings {
		got = append(got, fmt.Sprint(f.Check, " ", f.Verdict, " ", f.Cause))
	}
	const want = "broker ok works, broker warning unreachable, stun ok works, router ok no-nat, " +
		"turn ok works, turn ok works, turn failed wrong-password"
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if all := fmt.Sprint(findings); strings.Contains(all, "s3cret") {
		t.Errorf("a password shows in %s", all)
	}
}

func TestUnresponsiveServersAreTestedConcurrently(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		silent := test{check: STUN, run: func(ctx context.Context) Finding {
			<-ctx.Done()
			return findingForError(ctx, ctx.Err(), "")
		}}
		var done []bool
		began := time.Now()
		findings := runTests(t.Context(), []test{silent, silent}, func(all Findings) { done = append(done, all.Done()) })
		if worst, _ := findings.Worst(); worst.Verdict != Failed || worst.Cause != NoAnswer || time.Since(began) != Timeout {
			t.Errorf("%+v after %v", worst, time.Since(began))
		}
		if fmt.Sprint(done) != "[false false true]" {
			t.Errorf("the progress was %v", done)
		}
	})
}

func TestNATIsClassifiedByMappedAddresses(t *testing.T) {
	const ownPort = 5000
	sees := func(server, mapped string) stunResult {
		return stunResult{route{netip.MustParseAddr("192.168.1.2"), netip.MustParseAddrPort(server)}, netip.MustParseAddrPort(mapped)}
	}
	moved := sees("192.0.2.1:3478", "203.0.113.1:7")
	for name, c := range map[string]struct {
		sightings []stunResult
		want      Cause
	}{
		"nobody":               {nil, Unknown},
		"its own address":      {[]stunResult{sees("192.0.2.1:3478", "192.168.1.2:5000")}, NoNAT},
		"one port for two":     {[]stunResult{moved, sees("192.0.2.2:3478", "203.0.113.1:7")}, OrdinaryNAT},
		"a port for each":      {[]stunResult{moved, sees("192.0.2.1:3479", "203.0.113.1:8")}, StrictNAT},
		"one server, own port": {[]stunResult{sees("192.0.2.1:3478", "203.0.113.1:5000")}, OrdinaryNAT},
		"one server twice":     {[]stunResult{moved, moved}, Unknown},
		"one on the LAN":       {[]stunResult{sees("192.168.1.9:3478", "192.168.1.2:5000"), moved}, Unknown},
		"two families":         {[]stunResult{moved, sees("[2001:db8::1]:3478", "[2001:db8::2]:8")}, Unknown},
	} {
		if got := classifyNAT(c.sightings, ownPort).Cause; got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}
