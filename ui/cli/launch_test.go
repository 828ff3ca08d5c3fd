package cli

import (
	"reflect"
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/net/serverlist"
	"altair/net/sessionrunner"
	"altair/ui/internal/client"
	"altair/ui/internal/config"
)

func TestServicesComeFromFlagsThenSettingsThenTheBuiltInList(t *testing.T) {
	own := config.Settings{Brokers: []string{"tcp://localhost:1883"}}
	relay := []string{"turn:a:b@localhost:3478"}
	for name, c := range map[string]struct {
		flags    serviceFlags
		settings config.Settings
		want     serverlist.Services
	}{
		"neither":  {want: serverlist.BuiltIn()},
		"settings": {settings: own, want: serverlist.Services{Brokers: own.Brokers}},
		"flag":     {serviceFlags{TURN: relay}, own, serverlist.Services{TURN: relay}},
		"lan":      {flags: serviceFlags{LAN: true}, settings: own},
	} {
		if got := client.EffectiveServices(c.flags.services(), c.settings); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestEndedGamesAreReleasedAndTotalsKept(t *testing.T) {
	var r statusReporter
	r.earlierTotals.Inputs = 7 // as if from an earlier game online
	for range 3 {
		rules, player := data.BuiltIn(), world.Player{Key: world.Key{1}, Name: world.Name{'A'}}
		game := sessionrunner.PlayOffline(sessionrunner.Options{Rules: rules, Settings: world.DefaultSettings(rules, 0), Players: []world.Player{player}})
		r.setGame(game)
		game.Leave()
		if <-game.Done(); r.game != game {
			t.Error("the latest game is another")
		}
	}
	if line, _ := r.statusLine(nil); line.Inputs != 7 {
		t.Errorf("the totals are %+v", line.Counters)
	}
}

func TestOnlyCommandsThatUseTheHomeFolderNeedOne(t *testing.T) {
	for _, name := range []string{"ALTAIR_HOME", "HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, "")
	}
	mustSucceed(t, "version")
	mustFail(t, "profile", "--home")
}
