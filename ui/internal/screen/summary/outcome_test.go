package summary

import (
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/game/bot"
	"altair/game/world"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
)

func newMatch(t *testing.T, key string, outcome world.Outcome) *world.World {
	t.Helper()
	rules := data.BuiltIn()
	mode, err := rules.FindMode(key)
	if err != nil {
		t.Fatal(err)
	}
	match, err := bot.NewSimulation(rules, world.DefaultSettings(rules, mode), make([]bot.Player, rules.Modes[mode].MaxPlayers)...)
	if err != nil {
		t.Fatal(err)
	}
	match.World.Run.Outcome = outcome
	return match.World
}

func TestTheOutcomeSaysWhoWonAndHow(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	for _, c := range []struct {
		mode    string
		outcome world.Outcome
		arrange func(*world.Run)
		want    string
	}{
		{"team-slayer", world.Finished, func(r *world.Run) { r.ScoreLimit, r.Scores[0], r.Scores[1], r.Winners = 9, 4, 9, 0b10101010 }, "BLUE WINS! 9 to 4, and first to the limit."},
		{"slayer", world.Finished, func(r *world.Run) { r.Scores[2], r.Winners, r.Clock = 3, 0b100, r.TimeLimit+r.WarmUp }, "BOT 3 WINS! 3 to 0 when time ran out."},
		{"slayer", world.Finished, func(r *world.Run) { r.Scores[2], r.Winners = 3, 1 }, "BOT 1 WINS! 0 to 3, with nobody left to fight."},
		{"slayer", world.Finished, func(r *world.Run) { r.Scores[2], r.Scores[5] = 3, 3 }, "A DRAW It ended 3 to 3."},
		{"arena", world.Finished, func(r *world.Run) { r.Wave = world.Wave{Number: 3, BreakTimer: 1} }, "OUT OF TIME 3 of"},
		{"crystal", world.Wiped, func(r *world.Run) { r.Wave, r.CrystalHP = world.Wave{Number: 3, RemainingSpawns: 1}, 0 }, "THE CRYSTAL BREAKS 2 of"},
		{"crystal", world.Victory, func(r *world.Run) { r.Wave = world.Wave{Number: 5} }, "THE CRYSTAL STANDS! 5 of"},
	} {
		w := newMatch(t, c.mode, c.outcome)
		c.arrange(&w.Run)
		v := DescribeOutcome(ctx.Canvas, w)
		if got := v.Headline + " " + v.Reason; !strings.HasPrefix(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
		r := New(ctx, w, 0)
		ctx.Canvas.Now += countUpDuration
		r.press(input.NextTab)
		if r.Draw(); r.selected != 1 {
			t.Errorf("%s did not turn to the next player", c.mode)
		}
	}
}

func TestHighlightsOmitTiesAndZeroScores(t *testing.T) {
	w := newMatch(t, "slayer", world.Finished)
	w.Heroes[0].RunStats = world.RunStats{Kills: 2, Downs: 4, KillsBySeat: [data.MaxSeats]int32{1: 1, 2: 1}}
	w.Heroes[1].RunStats = world.RunStats{Kills: 3, Downs: 4, KillsBySeat: [data.MaxSeats]int32{0: 3}}
	var got []string
	for _, h := range findHighlights(w, w.SeatsWithHero(), 0) {
		got = append(got, h.title+", "+w.Seats[h.seat].Name.String()+": "+h.text)
	}
	if want := []string{"Deadliest, Bot 2: 3 slain", "Your nemesis, Bot 2: killed you x3"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
