//go:build e2e

package e2e

import (
	"fmt"
	"testing"
	"time"

	"altair/data"
	"altair/net/signalling"
)

func TestDropInLate(t *testing.T) {
	t.Parallel()
	dropInLate(t, "cathedral")
}

func BenchmarkDropInLate(b *testing.B) {
	for _, id := range data.BuiltIn().Stages() {
		stage := data.BuiltIn().Maps[id].Key
		b.Run(stage, func(b *testing.B) {
			measureScenario(b, func(tb testing.TB) time.Duration { return dropInLate(tb, stage) })
		})
	}
}

func dropInLate(tb testing.TB, stage string) time.Duration {
	p := newLabParty(tb)
	all := p.startRun(3, "--at", "19:00", "--map", stage)
	awaitHorde(all[0])
	newcomer := p.join(3)
	arrival := newcomer.awaitControl()
	expectInSync(all[0].started, append(all, newcomer)...)
	tb.Logf("%d enemies; the others stalled for %v at most", arrival.Enemies, longestStall(newcomer.started, all...))
	return arrival.At.Sub(newcomer.started)
}

func (p *process) awaitControl() outputLine {
	p.tb.Helper()
	return p.await(p.started, "it controls a hero", func(l outputLine) bool { return l.player(p.name).HP > 0 && l.onTimeInputs() > 0 })
}

// awaitHorde waits for the horde to stop growing, since a practice run begins with none.
func awaitHorde(p *process) {
	for threshold := -1; p.status().Enemies > threshold; playFor(3*time.Second, p) {
		threshold = p.status().Enemies * 21 / 20
	}
}

var refusals = map[string]func(*party) *process{
	"mistyped": func(p *party) *process { return startProcess(p.tb, p.launchOptions(1, "join", "ABCDE-FGH")) },
	"not-found": func(p *party) *process {
		return startProcess(p.tb, p.launchOptions(1, "join", signalling.NewInviteCode().String()))
	},
	"full": func(p *party) *process {
		p.host("--max-players", "2")
		p.join(1).awaitSeat()
		return p.join(2)
	},
	"locked": func(p *party) *process {
		p.host("--visibility", "private")
		return startProcess(p.tb, p.launchOptions(1, "join", p.address()))
	},
}

func TestRefusal(t *testing.T) {
	t.Parallel()
	for reason := range refusals {
		t.Run(reason, func(t *testing.T) { measureRefusal(t, reason) })
	}
}

func BenchmarkRefusal(b *testing.B) {
	for reason := range refusals {
		b.Run(reason, func(b *testing.B) {
			measureScenario(b, func(tb testing.TB) time.Duration { return measureRefusal(tb, reason) })
		})
	}
}

func measureRefusal(tb testing.TB, reason string) time.Duration {
	guest := refusals[reason](newLANParty(tb))
	failure := guest.await(guest.started, "it gives up", isEvent("error"))
	if code := guest.exitCode(); failure.Reason != reason || failure.Message == "" || code != 1 {
		tb.Errorf("exit %d, for reason %q: %s", code, failure.Reason, failure.Message)
	}
	return failure.At.Sub(guest.started)
}

func (p *party) address() string { return fmt.Sprint("127.0.0.1:", p.lobby.Port) }

func TestJoinAPublicLobbyByAddress(t *testing.T) {
	p := newLANParty(t)
	p.host("--visibility", "public")
	startProcess(t, p.launchOptions(1, "join", p.address())).awaitSeat()
}

func TestAHostWithNoWindowRefusesAStrangerWithNoCode(t *testing.T) {
	p := newLANParty(t)
	p.host()
	stranger := startProcess(t, p.launchOptions(1, "join", p.address()))
	if failure := stranger.await(stranger.started, "it gives up", isEvent("error")); failure.Reason != "locked" || stranger.exitCode() != 1 {
		t.Errorf("reason %q: %s", failure.Reason, failure.Message)
	}
}

func TestJoinAPrivateLobbyByAddressAndCode(t *testing.T) {
	p := newLANParty(t)
	p.host("--visibility", "private")
	startProcess(t, p.launchOptions(1, "join", p.address(), "--code", p.lobby.Code)).awaitSeat()
}

func TestTwoCopiesFromOneHomeAreTwoPlayers(t *testing.T) {
	p := newLANParty(t)
	host := p.host()
	second := p.launchOptions(1, "join", p.lobby.Code)
	second.home = host.home
	if seated := startProcess(t, second).awaitSeat(); !seated.hasPlayer(host.name) || len(seated.Players) != 2 {
		t.Errorf("the lobby has %+v", seated.Players)
	}
}
