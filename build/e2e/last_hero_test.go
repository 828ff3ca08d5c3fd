//go:build e2e

package e2e

import (
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// lastHeroRules makes a boss kill every knight within seconds. An arcanist survives the whole test.
var lastHeroRules = map[string]string{
	"classes.toml":             "[knight]\nbonus = { max_hp = -99, speed = -190 }\n[arcanist]\nbonus = { max_hp = 9000 }",
	"bosses.toml":              "[hollow-king]\nfrom = 0\nhp = 90000\nspeed = 900",
	"multiplayer/revival.toml": "downed_for = 0.5",
}

// playToLastHero returns once everyone but the survivor is dead.
func (p *party) playToLastHero(players, survivor int) []*process {
	p.tb.Helper()
	rules := writeRules(p.tb, lastHeroRules)
	class := func(n int) string {
		if n == survivor {
			return "arcanist"
		}
		return "knight"
	}
	all := []*process{p.host("--rules", rules, "--class", class(0), "--start-with", strconv.Itoa(players), "--seed", "1")}
	for n := 1; n < players; n++ {
		all = append(all, startProcess(p.tb, p.launchOptions(n, "join", p.lobby.Code, "--class", class(n))))
		all[n].awaitSeat()
	}
	for _, each := range all {
		each.await(each.started, "only the survivor lives", func(l outputLine) bool { return hasLastHero(l, names[survivor], players) })
	}
	return all
}

// hasLastHero reports whether everyone is in a run that is not paused, and only the survivor is alive.
func hasLastHero(l outputLine, survivor string, players int) bool {
	alive := l.player(survivor).State == "alive"
	dead := slices.DeleteFunc(slices.Clone(l.Players), func(p player) bool { return p.State != "dead" })
	return l.Phase == "run" && l.Waiting.For == nil && alive && len(dead) == players-1
}

// measureLinkLoss disconnects one player for 7 s, and returns how long after that everyone is playing again.
func measureLinkLoss(all []*process, lost, survivor *process, lose, restore func()) time.Duration {
	tb, began := lost.tb, time.Now()
	lose()
	for _, p := range all {
		if (p == lost) != (survivor == lost) {
			p.await(began, "it waits for the survivor", func(l outputLine) bool { return slices.Equal(l.Waiting.For, []string{survivor.name}) })
		}
	}
	time.Sleep(time.Until(began.Add(7 * time.Second)))
	reached, restored := survivor.status().Clock, time.Now()
	restore()
	var took time.Duration
	for _, p := range all {
		if (p == lost) != (survivor == lost) {
			back := p.await(restored, "the run goes on", func(l outputLine) bool { return hasLastHero(l, survivor.name, len(all)) })
			if took = max(took, back.At.Sub(restored)); back.Clock < reached-1 {
				tb.Errorf("the survivor had reached %v s, and %s goes on from %v s", reached, p.name, back.Clock)
			}
		}
	}
	together := survivor.await(restored.Add(took), "everyone is back", func(l outputLine) bool { return hasLastHero(l, survivor.name, len(all)) })
	expectInSync(together.At.Add(time.Second), all...)
	for _, p := range all {
		if slices.ContainsFunc(p.events("status", began), func(l outputLine) bool { return l.Phase != "run" }) {
			tb.Errorf("%s saw the run end", p.name)
		}
	}
	return took
}

var lastHeroCases = map[string]func(testing.TB) time.Duration{
	"dead-host-cut":   func(tb testing.TB) time.Duration { return measureLinkCut(tb, 2, 0) },
	"survivor-cut":    func(tb testing.TB) time.Duration { return measureLinkCut(tb, 3, 2) },
	"survivor-frozen": measureFrozenSurvivor,
}

// measureLinkCut cuts one player's link. The last player to join is the survivor.
func measureLinkCut(tb testing.TB, players, lost int) time.Duration {
	p := newLabParty(tb)
	all := p.playToLastHero(players, players-1)
	cut, heal := func() { p.lab.run("cut", labMachines[lost]) }, func() { p.lab.run("heal", labMachines[lost]) }
	return measureLinkLoss(all, all[lost], all[players-1], cut, heal)
}

func measureFrozenSurvivor(tb testing.TB) time.Duration {
	all := newLANParty(tb).playToLastHero(3, 2)
	return measureLinkLoss(all, all[2], all[2], func() { all[2].signal(syscall.SIGSTOP) }, func() { all[2].signal(syscall.SIGCONT) })
}

func TestTheRunSurvivesALostLinkToTheLastHero(t *testing.T) {
	for name, try := range lastHeroCases {
		t.Run(name, func(t *testing.T) {
			t.Parallel() // they spend most of their time waiting
			t.Log(try(t))
		})
	}
}

func BenchmarkLastHero(b *testing.B) {
	for name, try := range lastHeroCases {
		b.Run(name, func(b *testing.B) { measureScenario(b, try) })
	}
}
