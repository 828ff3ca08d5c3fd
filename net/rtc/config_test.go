package rtc

import (
	"reflect"
	"testing"

	"altair/data/msg"
	"altair/net/serverlist"
)

func TestServiceURLs(t *testing.T) {
	must(t, serverlist.BuiltIn().Validate())
	must(t, serverlist.Services{
		Brokers: []string{"tcp://h:1883", "wss://h/mqtt", "tcp://user:password@[::1]:1883"},
		STUN:    []string{"stun:h:3478", "stun:[::1]:3478", "stun:h"},
		TURN:    []string{"turn:user:p@ss:word@h:3478", "turn:u:p@h:3478?transport=tcp"},
	}.Validate())

	for _, c := range []struct {
		services serverlist.Services
		want     msg.Message
	}{
		{serverlist.Services{Brokers: []string{"h:1883"}}, msg.New("net.bad_broker_url", `"h:1883"`)},
		{serverlist.Services{Brokers: []string{"tcp://h"}}, msg.New("net.bad_broker_url", `"tcp://h"`)},
		{serverlist.Services{STUN: []string{"stun://h:3478"}}, msg.New("net.bad_stun_url", `"stun://h:3478"`)},
		{serverlist.Services{STUN: []string{"stun:h:99999"}}, msg.New("net.bad_stun_url", `"stun:h:99999"`)},
		{serverlist.Services{TURN: []string{"turn:h:3478"}}, msg.New("net.bad_turn_url", `"turn:h:3478"`)},
		{serverlist.Services{TURN: []string{"turn:user:secret@h:x"}}, msg.New("net.bad_turn_url", `"turn:...@h:x"`)},
	} {
		if err := c.services.Validate(); !reflect.DeepEqual(err, c.want) {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
}

func TestTURNUserOrPasswordMayContainAColon(t *testing.T) {
	const hmac = "2jmj7l5rSw0yVb/vlWAYkK+YBwk="
	for credentials, want := range map[string][2]string{
		"1800000000:ann:" + hmac:     {"1800000000:ann", hmac},
		"1800000000:a:n@n:" + hmac:   {"1800000000:a:n@n", hmac},
		"ann:1800000000:" + hmac:     {"ann:1800000000", hmac},
		"1800000000:" + hmac:         {"1800000000", hmac},
		"1800000000%3Aann:" + hmac:   {"1800000000:ann", hmac},
		"team%3aann:pass:word":       {"team:ann", "pass:word"},
		"ann:p@ss:w%3Ard":            {"ann", "p@ss:w%3Ard"},
		"ann:pass:" + hmac:           {"ann", "pass:" + hmac},
		"5551234567:pass:word":       {"5551234567", "pass:word"},
		"100%:1800000000:not-an-mac": {"100%", "1800000000:not-an-mac"},
	} {
		const server = "turn:h:3478?transport=tcp"
		for _, url := range []string{"turn:" + credentials + "@h:3478?transport=tcp", serverlist.JoinTURN(server, want[0], want[1])} {
			services := serverlist.Services{TURN: []string{url}}
			must(t, services.Validate())
			if got := iceServers(services)[0]; got.URLs[0] != server || got.Username != want[0] || got.Credential != want[1] {
				t.Errorf("%s gave %+v", url, got)
			}
		}
	}
}

func FuzzServices(f *testing.F) {
	for _, url := range []string{"wss://h/mqtt", "stun:h:3478", "turn:u:p@h:3478"} {
		f.Add(url)
	}
	f.Fuzz(func(_ *testing.T, url string) {
		for _, services := range []serverlist.Services{{Brokers: []string{url}}, {STUN: []string{url}}, {TURN: []string{url}}} {
			_ = services.Validate()
		}
	})
}
