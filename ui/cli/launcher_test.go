package cli

import (
	"reflect"
	"runtime"
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/invite"
	"altair/net/serverlist"
	"altair/ui"
	"altair/ui/internal/config"
	"altair/ui/internal/save"
)

func newTestLauncher(t *testing.T, folder save.Folder) *launcher {
	t.Helper()
	p := launchPlan{run: defaultRunFlags}
	l, err := p.newLauncher(folder, folder.SettingsFile().Load())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.player.Release)
	return l
}

func TestNameAndClassChosenInTheWindowAreRemembered(t *testing.T) {
	folder := save.Folder(t.TempDir())
	l := newTestLauncher(t, folder)
	name, _ := world.NewName("Ann")
	ranger, _ := l.options.Rules.FindClass("ranger")
	l.Play(name, ranger, 0)
	l.leaveAll()
	if s := folder.SettingsFile().Load(); s.Name != "Ann" || s.Class != "ranger" {
		t.Errorf("the settings are %+v", s)
	}
}

func TestRestartAfterACrashOffersTheSession(t *testing.T) {
	folder, code := save.Folder(t.TempDir()), invite.NewCode()
	crashed := folder.ClaimPlayer()
	crashed.SaveRejoinCode(code, time.Now())
	crashed.Release()

	l := newTestLauncher(t, folder)
	name, class := l.nameAndClass()
	l.Play(name, class, 0) // a run alone does not use the offer up
	l.leaveAll()
	if offered, ok := l.Unfinished(); !ok || offered != code.String() {
		t.Errorf("offered %q, want %v", offered, code)
	}
}

func TestServicesComeFromFlagsThenSettingsThenTheBuiltInList(t *testing.T) {
	own := config.Settings{Brokers: []string{"tcp://localhost:1883"}}
	relay := []string{"turn:a:b@localhost:3478"}
	for name, c := range map[string]struct {
		flags    networkFlags
		settings config.Settings
		want     serverlist.Services
	}{
		"neither":  {want: serverlist.BuiltIn()},
		"settings": {settings: own, want: serverlist.Services{Brokers: own.Brokers}},
		"flag":     {networkFlags{serviceFlags: serviceFlags{TURN: relay}}, own, serverlist.Services{TURN: relay}},
		"lan":      {flags: networkFlags{serviceFlags: serviceFlags{LAN: true}}, settings: own},
	} {
		if got := c.flags.rtcConfig(c.settings).Services; !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestPracticeFromTheMenuPaysNothingAndDoesNotAffectLaterRuns(t *testing.T) {
	l := newTestLauncher(t, save.Folder(t.TempDir()))
	defer l.leaveAll()
	name, class := l.nameAndClass()
	game, err := l.Practise(name, class, ui.Practice{Bots: true, DoubleTime: true})
	if err != nil {
		t.Fatal(err)
	}
	for begun := false; !begun; runtime.Gosched() {
		game.WithConfirmedWorld(func(w *world.World) {
			if begun = w.InRun(); begun && (w.PaysCoins() || !w.Run.DoubleTime || w.SubstituteBots().Count() != 3) {
				t.Errorf("the run's settings are %+v", w.Run.Settings)
			}
		})
	}
	if usual := l.options.Settings; usual.IsPractice() || usual.Bots {
		t.Errorf("the usual settings became %+v", usual)
	}
	if _, err := l.Practise(name, class, ui.Practice{StartAt: 30 * fixed.Minute}); err == nil {
		t.Error("practice began after the night's end")
	}
}

func TestEndedGamesAreReleasedAndTotalsKept(t *testing.T) {
	l := newTestLauncher(t, save.Folder(t.TempDir()))
	name, class := l.nameAndClass()
	l.games.endedTotals.Inputs = 7 // as if from an earlier game online
	for range 3 {
		game := l.Play(name, class, 0)
		if l.leaveAll(); l.games.latest() != game {
			t.Error("the latest game is another")
		}
	}
	if active, totals := len(l.games.active), l.games.totalCounters(); active != 1 || totals.Inputs != 7 {
		t.Errorf("%d games are held, and the totals are %+v", active, totals)
	}
}
