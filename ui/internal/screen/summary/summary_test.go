package summary

import (
	"math"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/widget"
)

// newRun began at 4:00 and has come to 6:00. The first boss is dead, and the first player was rescued by the last.
func newRun(t *testing.T, players int) *world.World {
	t.Helper()
	rules, err := data.Load([]data.File{{Name: "modes/survival.toml", Text: "max_players = 8"}})
	if err != nil {
		t.Fatal(err)
	}
	settings := world.DefaultSettings(rules, 0)
	settings.MaxPlayers, settings.StartAt = data.MaxSeats, 4*fixed.Minute
	match, err := bot.NewMatch(rules, settings, make([]bot.Entrant, players)...)
	if err != nil {
		t.Fatal(err)
	}
	w := match.World
	king := data.EnemyID(slices.IndexFunc(rules.Enemies, func(e data.Enemy) bool { return e.IsBoss() }))
	w.Run.Fights[0] = world.Fight{Boss: 1, Kind: king, Began: 5 * fixed.Minute, Ended: 340 * fixed.Second, Won: true}
	w.Run.Clock = 310 * fixed.Second
	w.Note(world.Deed{Kind: world.DeedFell})
	w.Note(world.Deed{Kind: world.DeedRose, By: world.SeatID(players - 1)})
	w.Run.Clock = 6 * fixed.Minute
	return w
}

func (r *Report) press(action input.Action) (passedOn bool) {
	in := input.State{Pressed: input.Of(action)}
	r.Update(&in)
	return in.Pressed.Has(action)
}

func TestTheStoryIsToldInOrder(t *testing.T) {
	w := newRun(t, 2)
	var got []string
	for _, m := range tell(w, w.Playing()) {
		got = append(got, m.at.String()+" "+m.text)
	}
	want := []string{"1:00 The Hollow King arrived", "1:10 Bot 1 went down", "1:10 Bot 2 rescued Bot 1", "1:40 The Hollow King was slain in 0:40"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestKeysWaitForTheBreatherAndThenBrowse(t *testing.T) {
	kit := menutest.UnevenKit(t)
	r := New(kit, newRun(t, 3), 1)
	if r.press(input.Accept) || r.press(input.NextTab) || r.chosen != 1 {
		t.Error("a key counted during the breather")
	}
	kit.Canvas.Now += countUpFor + dwell
	if !r.press(input.Accept) || r.story.told != 1 {
		t.Errorf("Accept was kept from the buttons, or the story is at %d", r.story.told)
	}
	r.press(input.NextTab)
	r.press(input.Right)
	kit.Canvas.Now += 3 * dwell
	if r.press(input.Up); r.chosen != 2 || r.story.told != 2 {
		t.Errorf("player %d and moment %d are chosen", r.chosen, r.story.told)
	}
}

func TestTheMouseChoosesAPlayerAndAMoment(t *testing.T) {
	kit := menutest.UnevenKit(t)
	r := New(kit, newRun(t, 4), 0)
	kit.Canvas.Now += breather
	chart := r.chart()
	r.Update(&input.State{Pressed: input.Of(input.Click), Pointer: chart.row(3).Min, PointerInUse: true})
	r.Update(&input.State{Pointer: r.story.moments[3].place(&chart), PointerMoved: true, PointerInUse: true})
	if r.chosen != 3 || r.story.told != 3 {
		t.Errorf("player %d and moment %d are chosen", r.chosen, r.story.told)
	}
}

func TestEveryPartyFits(t *testing.T) {
	kit := menutest.UnevenKit(t)
	longest := strings.Repeat("W", world.MaxNameLength)
	for players := 1; players <= data.MaxSeats; players++ {
		w := newRun(t, players)
		for id := range w.Seats {
			copy(w.Seats[id].Name[:], longest)
		}
		r := New(kit, w, 0)
		chart := r.chart()
		for place := range players {
			if row := chart.row(place); row.Dy() < widget.GlyphSize || !row.In(r.layout().chart) {
				t.Errorf("row %d of %d is %v", place, players, row)
			}
		}
		for _, m := range r.story.moments {
			if !m.place(&chart).In(chart.plot()) || kit.Canvas.Measure(canvas.Body, "20:00    "+m.text) > chart.foot.Dx()-legendWidth {
				t.Errorf("%q does not fit a party of %d", m.text, players)
			}
		}
	}
}

func TestTheLongestPayoutFits(t *testing.T) {
	w := newRun(t, 1)
	w.Edited, w.Run.StartAt, w.Run.DoubleTime = false, 0, true
	w.Heroes[0].Purse.FirstClear, w.Heroes[0].Stats.Greed = 100, 2*fixed.One
	w.Run.Tier = 3
	items, room := itemise(w, &w.Heroes[0]), New(menutest.UnevenKit(t), w, 0).layout().coins.Inset(canvas.Padding)
	if last := items[len(items)-1]; len(items) != 9 || items[7].label != "Witching Hour tier" || last.label != "Greed, Double Time" || titleHeight+len(items)*itemHeight > room.Dy() {
		t.Errorf("%v in %v", items, room)
	}
}

// A peer's snapshot may hold any times, and a fault here is a panic or a hang.
func TestOddTimesStayOnTheChart(t *testing.T) {
	kit := menutest.UnevenKit(t)
	for _, times := range [][2]fixed.Ticks{{0, 0}, {0, math.MaxInt32}, {math.MaxInt32, 0}, {math.MinInt32, 5}, {-fixed.Minute, 0}} {
		w := newRun(t, 1)
		w.Run.StartAt, w.Run.Clock = times[0], times[1]
		r := New(kit, w, 0)
		kit.Canvas.Now += countUpFor
		r.Draw()
		for _, m := range r.story.moments {
			if chart := r.chart(); !m.place(&chart).In(chart.plot().Inset(-widget.GlyphSize)) {
				t.Errorf("from %d to %d, %q is off the chart", times[0], times[1], m.text)
			}
		}
	}
}

func TestFactorNames(t *testing.T) {
	for got, want := range map[string]string{
		factorName(2*fixed.One, false): "Greed",
		factorName(fixed.One, true):    "Double Time",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
