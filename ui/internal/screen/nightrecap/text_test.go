package nightrecap

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"altair/data"
	"altair/data/msg"
	"altair/game/history"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save/historystore"
)

const playerName = "Keen Badger"

var runKinds = []history.Kind{history.Survival, history.Waves, history.Siege, history.Teams, history.FreeForAll}

// realisticNight has large but possible numbers. It cycles through the kinds, the outcomes and the rows of the rules.
func realisticNight(rules *data.Rules, players, runs int, kinds ...history.Kind) (n history.Night) {
	outcomes := []history.Outcome{history.Cleared, history.Finished, history.Victory, history.Wiped, history.Unfinished}
	for r := range runs {
		class := &rules.Classes[(r+players)%len(rules.Classes)]
		run := history.Run{
			ID: profile.RunID(fmt.Sprint(players, "-", r)), StartTime: int64(players) * 40 * 24 * 60 * 60, Kind: kinds[r%len(kinds)],
			Mode: rules.Modes[r%len(rules.Modes)].Key, Map: rules.Maps[r%len(rules.Maps)].Key, Tier: rules.Tiers[r%len(rules.Tiers)].Key,
			DoubleTime: r%2 == 1, Paid: r%3 != 1, Outcome: outcomes[r/len(kinds)%len(outcomes)], Seconds: 1200, Kills: 23_456,
			Wave: 12, Scores: []int32{30, 28},
			Records: []history.Record{{Class: class.Key, Category: history.BestCategories[r%5].Key, Value: 2400, Previous: 1200}},
		}
		for p := range int32(players) {
			run.Players = append(run.Players, history.PlayerResult{
				Player: history.PlayerID(fmt.Sprint(p)), Name: playerName, IsLocal: p == 0, Seat: uint8(p), Team: uint8(p % 2), Class: class.Key,
				Level: 45, AliveSeconds: 500 + 99*p, Kills: 300 - p, Damage: int64(900_000 + p), Coins: 900 + p, Rescues: p / 2, Healing: 90 * p,
				Downs: p, ClosestCall: 900 + p, Won: p == 1 && r%4 != 0, Score: 30, Assists: 9, Betrayals: p, KillsBySeat: []int32{3 * p, 9},
			})
		}
		if r == 9 && players > 1 { // a bot wins a free-for-all
			run.Players[1].Name, run.Players[1].Bot = world.BotName(1).String(), true
		}
		n.Runs = append(n.Runs, run)
	}
	return n
}

func TestRecapTextFits(t *testing.T) {
	rules := data.BuiltIn()
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		f := Factory{Context: ctx, Rules: rules}
		check := func(draw func()) { menutest.CheckText(t, ctx.Canvas, draw, playerName, "Enter Esc Up Down") }
		check(layOut(f.NewTonight(FinalTitle, history.Night{}, nil)).Draw)
		nights := []history.Night{realisticNight(rules, data.MaxSeats, 25, runKinds...)}
		for players := 1; players <= data.MaxSeats; players++ {
			nights = append(nights, realisticNight(rules, players, players, runKinds[(players-1)%len(runKinds)]))
		}
		if awards := nights[0].Awards(); len(awards) < 10 {
			t.Errorf("the long night earned only %v", awards)
		}
		for _, n := range nights {
			s := layOut(f.newRecap(longDate.format(n.StartTime()), n))
			for _, s.form.Focus = range []int{0, s.buttonCount} {
				s.awardPage++
				s.Update(&input.State{})
				check(s.Draw)
			}
		}
		// The picture shows every run and record at once.
		poster := f.newPoster(nights[0])
		check(func() { poster.drawPicture(ctx.Canvas) })
	})
}

func TestTonightTextFits(t *testing.T) {
	rules := data.BuiltIn()
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, players := range []int{1, 2} {
			runs := realisticNight(rules, players, 25, runKinds...).Runs
			for i := range runs {
				draw := func() { DrawNightSummary(ctx.Canvas, canvas.Box(0, 0, 210, 26), rules, history.Night{Runs: runs[:i]}) }
				menutest.CheckText(t, ctx.Canvas, draw, playerName)
			}
		}
	})
}

func TestHistoryTextFits(t *testing.T) {
	rules, store := data.BuiltIn(), historystore.Open(t.TempDir())
	defer store.Close()
	long := historystore.Summary{Runs: 1234}
	for players := range data.MaxSeats {
		n := realisticNight(rules, players+1, 3*players+1, runKinds...)
		for i := range n.Runs {
			long.Bests.Update(&n.Runs[i])
		}
		long.Nights = append(long.Nights, n)
	}
	long.Friends = history.Friends(long.Nights)
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		const path = "/home/badger/Documents/altair-export.toml"
		h := Factory{Context: ctx, Rules: rules}.NewHistory(HistoryConfig{Archive: store, ExportPath: path}).(*historyScreen)
		check := func(actions ...action.Action) {
			menutest.Press(h, actions...)
			menutest.CheckText(t, ctx.Canvas, h.Draw, playerName, path, "Enter Esc Up Down")
		}
		waitForTasks(h)
		for _, past := range []*historystore.Summary{{}, &long} {
			h.pages = h.buildPages(past)
			for range h.pages {
				check(action.NextTab)
			}
		}
		check(action.Up, action.Accept) // the warning before an import
		check(action.Up)
		h.loadTask.Start(func() loadResult { return loadResult{} })
		h.pages = h.buildPages(&historystore.Summary{})
		check()
	})
}

func TestAnAwardSpellsOutACountOfTwo(t *testing.T) {
	for _, id := range []msg.ID{"award.guardian_rescued", "award.grave_tester_text", "award.turncoat_text"} {
		if two, three := i18n.T(id, int64(2), 0), i18n.T(id, int64(3), 0); strings.ContainsAny(two, "2%") || !strings.Contains(three, "3") {
			t.Errorf("got %q and %q", two, three)
		}
	}
}

func TestEnglishDatesMatchTheStandardLibrary(t *testing.T) {
	for i := range 12 {
		date := time.Date(2027, 1, 1+31*i, 12, 0, 0, 0, time.Local)
		got := i18n.Text(longDate.format(date.Unix())) + ", " + i18n.Text(shortDate.format(date.Unix()))
		if want := date.Format("Monday 2 January 2006, Mon 2 Jan 2006"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
