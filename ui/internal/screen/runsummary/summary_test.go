package runsummary

import (
	"math"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/bot"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/widget"
)

// newRun makes a run that started at 4:00 and is now at 6:00. The first boss is dead, and the last player has rescued the first.
func newRun(t *testing.T, players int) *world.World {
	t.Helper()
	rules, err := data.Load([]data.File{{Name: "modes/survival.toml", Text: "max_players = 8"}})
	if err != nil {
		t.Fatal(err)
	}
	settings := world.DefaultSettings(rules, 0)
	settings.MaxPlayers, settings.StartAt = data.MaxSeats, 4*fixed.Minute
	match, err := bot.NewSimulation(rules, settings, make([]bot.Player, players)...)
	if err != nil {
		t.Fatal(err)
	}
	w := match.World
	king := data.EnemyID(slices.IndexFunc(rules.Enemies, func(e data.Enemy) bool { return e.IsBoss() }))
	w.Run.BossFights[0] = world.BossFight{Boss: 1, Kind: king, StartTick: 5 * fixed.Minute, EndTick: 340 * fixed.Second, Won: true}
	w.Run.Clock = 310 * fixed.Second
	w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineDowned})
	w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineRevived, Rescuer: world.SeatID(players - 1)})
	w.Run.Clock = 6 * fixed.Minute
	return w
}

func (r *Report) press(act action.Action) (passedOn bool) {
	in := input.State{Pressed: action.SetOf(act)}
	r.Update(&in)
	return in.Pressed.Has(act)
}

func TestEventsAreInTimeOrder(t *testing.T) {
	w := newRun(t, 2)
	var got []string
	for _, e := range collectEvents(w, w.PlayingSeats()) {
		got = append(got, e.at.String()+" "+e.text.Error())
	}
	want := []string{
		"1:00 summary.boss_arrived(The Hollow King)", "1:10 summary.went_down(common.bot_name(1))",
		"1:10 summary.rescued(common.bot_name(2) common.bot_name(1))", "1:40 summary.boss_slain(The Hollow King 0:40)",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestKeysAreIgnoredDuringTheInputDelay(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	r := New(ctx, newRun(t, 3), 1)
	if r.press(action.Accept) || r.press(action.NextTab) || r.selected != 1 {
		t.Error("a key counted during the input delay")
	}
	ctx.Canvas.Now += countUpDuration + captionDuration
	if !r.press(action.Accept) || r.captions.current != 1 {
		t.Errorf("Accept was kept from the buttons, or the caption is at %d", r.captions.current)
	}
	r.press(action.NextTab)
	r.press(action.Right)
	ctx.Canvas.Now += 3 * captionDuration
	if r.press(action.Up); r.selected != 2 || r.captions.current != 2 {
		t.Errorf("player %d and event %d are selected", r.selected, r.captions.current)
	}
}

func TestTheMouseSelectsAPlayerAndAnEvent(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	r := New(ctx, newRun(t, 4), 0)
	ctx.Canvas.Now += inputDelay
	chart := r.layOutChart()
	r.Update(&input.State{Pressed: action.SetOf(action.Click), Pointer: chart.rowRect(3).Min, PointerInUse: true})
	r.Update(&input.State{Pointer: r.captions.events[3].markerPosition(&chart), PointerMoved: true, PointerInUse: true})
	if r.selected != 3 || r.captions.current != 3 {
		t.Errorf("player %d and event %d are selected", r.selected, r.captions.current)
	}
}

func TestEveryPartyFits(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	longest := strings.Repeat("W", world.MaxNameLength)
	for players := 1; players <= data.MaxSeats; players++ {
		w := newRun(t, players)
		for id := range w.Seats {
			copy(w.Seats[id].Name[:], longest)
		}
		r := New(ctx, w, 0)
		ctx.Canvas.Now += countUpDuration
		chart := r.layOutChart()
		for index := range players {
			if row := chart.rowRect(index); row.Dy() < widget.GlyphSize || !row.In(r.layOut().chart) {
				t.Errorf("row %d of %d is %v", index, players, row)
			}
		}
		for i, e := range r.captions.events {
			r.captions.current = i
			menutest.CheckText(t, ctx.Canvas, func() { r.captions.draw(ctx.Canvas, &chart, chart.drawLegend(ctx.Canvas)) })
			if !e.markerPosition(&chart).In(chart.plotRect()) {
				t.Errorf("%q does not fit a party of %d", e.text, players)
			}
		}
	}
}

func TestTheLongestPayoutFits(t *testing.T) {
	w := newRun(t, 1)
	w.RulesEdited, w.Run.StartAt, w.Run.DoubleTime = false, 0, true
	w.Heroes[0].Earnings.FirstClear, w.Heroes[0].Stats.Greed = 100, 2*fixed.One
	w.Run.Tier = 3
	items, room := coinBreakdown(w, &w.Heroes[0]), New(menutest.NewScaledContext(t), w, 0).layOut().coins.Inset(canvas.Padding)
	if last := items[len(items)-1]; len(items) != 9 || items[7].label.ID != "summary.coins_tier" ||
		last.label.ID != "summary.coins_greed_and_double_time" || titleHeight+len(items)*rowHeight > room.Dy() {
		t.Errorf("%v in %v", items, room)
	}
}

// A peer's snapshot may hold any times, and a bug here would be a panic or a hang.
func TestOddTimesStayOnTheChart(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	for _, times := range [][2]fixed.Ticks{{0, 0}, {0, math.MaxInt32}, {math.MaxInt32, 0}, {math.MinInt32, 5}, {-fixed.Minute, 0}} {
		w := newRun(t, 1)
		w.Run.StartAt, w.Run.Clock = times[0], times[1]
		r := New(ctx, w, 0)
		ctx.Canvas.Now += countUpDuration
		r.Draw()
		for _, e := range r.captions.events {
			if chart := r.layOutChart(); !e.markerPosition(&chart).In(chart.plotRect().Inset(-widget.GlyphSize)) {
				t.Errorf("from %d to %d, %q is off the chart", times[0], times[1], e.text)
			}
		}
	}
}

func TestMultiplierLabels(t *testing.T) {
	for _, c := range []struct {
		greed      fixed.Num
		doubleTime bool
		want       msg.ID
	}{{2 * fixed.One, false, "summary.coins_greed"}, {fixed.One, true, "summary.coins_double_time"}} {
		w := newRun(t, 1)
		w.RulesEdited, w.Run.StartAt, w.Run.DoubleTime, w.Heroes[0].Stats.Greed = false, 0, c.doubleTime, c.greed
		if rows := coinBreakdown(w, &w.Heroes[0]); rows[len(rows)-1].label.ID != c.want {
			t.Errorf("got %v, want %s last", rows, c.want)
		}
	}
}
