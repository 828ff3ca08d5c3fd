//go:build e2e

package sessionrunner

import (
	"crypto/ed25519"
	"os/exec"
	"testing"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/rtc"
	"altair/net/signalling"
)

func TestE2ENewCodeSurvivesHostMigration(t *testing.T) {
	for _, family := range []string{"-4", "-6"} {
		if routes, err := exec.Command("ip", family, "route", "show", "default").Output(); err != nil || len(routes) > 0 {
			t.Fatal("this test uses multicast, and this network may lead somewhere: run it as root in build/sandbox")
		}
	}
	first, second := signalling.NewInviteCode(), signalling.NewInviteCode()
	host := startOnLAN(t, Host, 'A', first)
	successor := startOnLAN(t, Join, 'B', first)
	successor.awaitStatus(t, "it is seated", func(s Status) bool { return len(s.Seats) > 0 })

	host.SendCommand(0, world.Command{Kind: world.ChangeCode, Code: second.ToWorld()})
	for _, g := range []*Game{host, successor} {
		g.awaitStatus(t, "it has the new code", func(s Status) bool { return s.Code == second })
	}
	host.Leave()
	<-host.Done()

	outsider, newcomer := startOnLAN(t, Join, 'C', first), startOnLAN(t, Join, 'D', second)
	newcomer.awaitStatus(t, "it is seated", func(s Status) bool { return len(s.Seats) > 0 })
	if newcomer.Status().Session != successor.Status().Session || outsider.world() != nil {
		t.Error("the new code led elsewhere, or the old one led in")
	}
}

func startOnLAN(t *testing.T, open func(Options) *Game, name byte, code signalling.InviteCode) *Game {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	rules := data.BuiltIn()
	g := open(Options{
		Rules: rules, Settings: world.DefaultSettings(rules, 0),
		Players: []world.Player{{Key: world.Key(public), Name: world.Name{name}}},
		Network: rtc.Config{Identity: private, Code: code},
	})
	t.Cleanup(func() {
		g.Leave()
		<-g.Done()
	})
	return g
}

func (g *Game) awaitStatus(t *testing.T, what string, holds func(Status) bool) {
	t.Helper()
	for poll, deadline := time.Tick(10*time.Millisecond), time.After(40*time.Second); !holds(g.Status()); {
		select {
		case <-poll:
		case <-deadline:
			t.Fatalf("timed out waiting until %s: %+v", what, g.Status())
		}
	}
}
