package runsummary

import (
	"fmt"
	"slices"
	"testing"

	"altair/data"
	"altair/data/msg"
	"altair/game/bot"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/widget"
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
	beaten := func(mode string, waves int) msg.Message {
		return msg.New("summary.waves_beaten", len(newMatch(t, mode, world.Finished).Mode().Waves.List), waves)
	}
	for _, c := range []struct {
		mode             string
		outcome          world.Outcome
		arrange          func(*world.Run)
		headline, reason msg.Message
	}{
		{"team-slayer", world.Finished, func(r *world.Run) { r.ScoreLimit, r.Scores[0], r.Scores[1], r.Winners = 9, 4, 9, 0b10101010 },
			msg.New("summary.team_wins", widget.TeamName(1)), msg.New("summary.won_at_score_limit", 9, 4)},
		{"slayer", world.Finished, func(r *world.Run) { r.Scores[2], r.Winners, r.Clock = 3, 0b100, r.TimeLimit+r.WarmUp },
			msg.New("summary.player_wins", msg.New("common.bot_name", 3)), msg.New("summary.won_at_time_limit", 3, 0)},
		{"slayer", world.Finished, func(r *world.Run) { r.Scores[2], r.Winners = 3, 1 },
			msg.New("summary.player_wins", msg.New("common.bot_name", 1)), msg.New("summary.won_by_forfeit", 0, 3)},
		{"slayer", world.Finished, func(r *world.Run) { r.Scores[2], r.Scores[5] = 3, 3 },
			msg.New("summary.draw"), msg.New("summary.draw_reason", 3, 3)},
		{"arena", world.Finished, func(r *world.Run) { r.Wave = world.Wave{Number: 3, BreakTimer: 1} },
			msg.New("summary.out_of_time"), beaten("arena", 3)},
		{"crystal", world.Wiped, func(r *world.Run) { r.Wave, r.CrystalHP = world.Wave{Number: 3, RemainingSpawns: 1}, 0 },
			msg.New("summary.crystal_breaks"), beaten("crystal", 2)},
		{"crystal", world.Wiped, func(r *world.Run) {
			r.Wave, r.EndCause = world.Wave{Number: 3, RemainingSpawns: 1}, world.LastHeroIdled
		},
			msg.New("summary.idled"), msg.New("common.sentences", msg.New("summary.idled_reason"), beaten("crystal", 2))},
		{"slayer", world.Finished, func(r *world.Run) { r.Scores[2], r.EndCause = 3, world.LastHeroLeft }, msg.New("summary.abandoned"),
			msg.New("common.sentences", msg.New("summary.abandoned_reason"), msg.New("summary.draw_reason", 3, 0))},
		{"survival", world.Wiped, func(r *world.Run) { r.EndCause = world.LastHeroDisconnected },
			msg.New("summary.disconnected"), msg.New("summary.disconnected_reason")},
		{"crystal", world.Victory, func(r *world.Run) { r.Wave = world.Wave{Number: 5} },
			msg.New("summary.crystal_stands"), msg.New("common.sentences", beaten("crystal", 5), msg.New("summary.crystal_left", 100))},
	} {
		w := newMatch(t, c.mode, c.outcome)
		c.arrange(&w.Run)
		r := New(ctx, w, 0)
		if r.Headline.Error() != c.headline.Error() || r.Reason.Error() != c.reason.Error() {
			t.Errorf("got %v and %v, want %v and %v", r.Headline, r.Reason, c.headline, c.reason)
		}
		ctx.Canvas.Now += countUpDuration
		r.press(action.NextTab)
		if r.Draw(); r.selected != 1 {
			t.Errorf("%s did not select the next player", c.mode)
		}
	}
}

func TestHighlightsOmitTiesAndZeroScores(t *testing.T) {
	w := newMatch(t, "slayer", world.Finished)
	w.Heroes[0].RunStats = world.RunStats{Kills: 2, Downs: 4, KillsBySeat: [data.MaxSeats]int32{1: 1, 2: 1}}
	w.Heroes[1].RunStats = world.RunStats{Kills: 3, Downs: 4, KillsBySeat: [data.MaxSeats]int32{0: 3}}
	var got []string
	for _, h := range findHighlights(w, w.SeatsWithHero(), 0) {
		got = append(got, fmt.Sprintf("%s %d %s", h.title, h.seat, h.text))
	}
	want := []string{"summary.deadliest 1 summary.deadliest_count(3)", "summary.nemesis 1 summary.nemesis_count(3)"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
