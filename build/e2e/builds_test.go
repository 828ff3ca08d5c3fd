//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

// relicHandRules start each Knight with an evolution, close enough to the others to bond. A boss falls at once and leaves the
// only chests, and its relic hands stay open.
var relicHandRules = map[string]string{
	"classes.toml": "[knight]\nbonus = { max_hp = 9000 }\n" +
		"kit = { weapons = [" + strings.Repeat("'broad-sword', ", 7) + "], passives = ['gauntlet'], perks = ['parry'] }",
	"bosses.toml":               "[hollow-king]\nfrom = '0:04'\nhp = 1\nspeed = 400\ndamage_share = 1",
	"hero.toml":                 "[bond]\nrange = 2000\nbreak_range = 2000\n[levels]\nmax = 1\nperk_auto_pick = 600",
	"pickups.toml":              "touch_range = 2000\nboss_chest_delay = 0.1\n[props]\nchance = 0",
	"multiplayer/presence.toml": "afk_warning = 600\nafk_flag = 600\nafk_removal = 600",
}

func TestARelicHandAndABondOutlastTheHost(t *testing.T) {
	t.Parallel()
	p := &party{tb: t, statusInterval: "50ms"}
	ann := p.host("--rules", writeRules(t, relicHandRules), "--class", "knight", "--start-with", "3", "--seed", "1")
	bob := startProcess(t, p.launchOptions(1, "join", p.lobby.Code, "--class", "knight"))
	bob.awaitSeat()
	cat := openWindow(t, "Cat", "join", p.lobby.Code, "--class", "knight")
	cat.awaitLog("screen name=lobby")
	eventually(t, "the run starts", func() bool {
		if cat.log.isReadyFocused() {
			cat.press("Return")
		}
		return cat.status().Phase == "run"
	})
	cat.awaitLog("hand=relic")

	measureHostLoss([]*process{ann, bob, cat.process}, ann.kill)

	cat.awaitLog("kind=perk seat=3", "1")
	if dealt := cat.log.count("hand=relic"); dealt != 1 {
		t.Errorf("the hand was dealt %d times", dealt)
	}
	// A bond that broke would form again, and be logged again.
	if formed := cat.log.count("kind=bond seat=2"); formed != 1 {
		t.Errorf("Bob's bond with Cat formed %d times", formed)
	}
}

// A chest stops a lone player's world until it is closed.
func TestAHeadlessPlayerClosesAChest(t *testing.T) {
	t.Parallel()
	args := []string{"play", "--headless", "--class", "knight", "--rules", writeRules(t, relicHandRules), "--seed", "1", "--status", "50ms"}
	game := startProcess(t, launchOptions{name: "Ann", args: args})
	game.await(game.started, "it plays on after the boss's chest", func(l outputLine) bool { return l.Clock > 12 })
}
