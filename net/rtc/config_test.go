package rtc

import (
	"strings"
	"testing"
)

func TestServiceURLs(t *testing.T) {
	must(t, BuiltInServices().Check())
	must(t, Services{
		Brokers: []string{"tcp://h:1883", "wss://h/mqtt", "tcp://user:password@[::1]:1883"},
		STUN:    []string{"stun:h:3478", "stun:[::1]:3478", "stun:h"},
		TURN:    []string{"turn:user:p@ss:word@h:3478", "turn:u:p@h:3478?transport=tcp"},
	}.Check())

	for want, services := range map[string]Services{
		`broker URL "h:1883"`:      {Brokers: []string{"h:1883"}},
		`broker URL "tcp://h"`:     {Brokers: []string{"tcp://h"}},
		`STUN URL "stun://h:3478"`: {STUN: []string{"stun://h:3478"}},
		`STUN URL "stun:h:99999"`:  {STUN: []string{"stun:h:99999"}},
		`TURN URL "turn:h:3478"`:   {TURN: []string{"turn:h:3478"}},
		`TURN URL "turn:...@h:x"`:  {TURN: []string{"turn:user:secret@h:x"}},
	} {
		if err := services.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a mention of %s", err, want)
		}
	}
}

func FuzzServices(f *testing.F) {
	for _, url := range []string{"wss://h/mqtt", "stun:h:3478", "turn:u:p@h:3478"} {
		f.Add(url)
	}
	f.Fuzz(func(_ *testing.T, url string) {
		for _, services := range []Services{{Brokers: []string{url}}, {STUN: []string{url}}, {TURN: []string{url}}} {
			_ = services.Check()
		}
	})
}
