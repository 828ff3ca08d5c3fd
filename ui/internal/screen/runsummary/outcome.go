package runsummary

import (
	"image/color"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/history"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// Outcome is the heading of a report. The headline is drawn in capitals.
type Outcome struct {
	Headline, Reason msg.Message
	Color            color.RGBA
}

// describeOutcome says how a finished run ended.
func describeOutcome(c *canvas.Canvas, w *world.World) Outcome {
	switch stage := msg.Content(w.Stage().Name); {
	case w.Run.EndCause != world.PlayedOut:
		return undecidedOutcome(w)
	case w.Mode().Goal == data.Outscore:
		return versusOutcome(c, w)
	case w.Mode().Goal == data.ClearWaves:
		return wavesOutcome(w)
	case w.Run.Outcome == world.Victory:
		return Outcome{msg.New("summary.victory"), msg.New("summary.victory_reason", stage), canvas.Gold}
	case w.Run.Outcome == world.Cleared:
		return Outcome{msg.New("summary.cleared"), msg.New("summary.cleared_reason", stage), canvas.Gold}
	default:
		return Outcome{msg.New("summary.wiped"), msg.New("summary.wiped_reason", stage), canvas.Bad}
	}
}

var endCauseTexts = map[world.EndCause]struct{ headline, reason msg.ID }{
	world.LastHeroIdled:        {"summary.idled", "summary.idled_reason"},
	world.LastHeroLeft:         {"summary.abandoned", "summary.abandoned_reason"},
	world.LastHeroDisconnected: {"summary.disconnected", "summary.disconnected_reason"},
}

// undecidedOutcome says why a run ended early, and how far a match had got.
func undecidedOutcome(w *world.World) Outcome {
	texts := endCauseTexts[w.Run.EndCause]
	reason := msg.New(texts.reason)
	switch w.Mode().Goal {
	case data.Outscore:
		run := history.CurrentRun(w, world.Key{})
		first, second := run.TopScores()
		reason = msg.New("common.sentences", reason, msg.New("summary.draw_reason", first, second))
	case data.ClearWaves:
		reason = msg.New("common.sentences", reason, msg.New("summary.waves_beaten", len(w.Mode().Waves.List), wavesBeaten(w)))
	}
	return Outcome{msg.New(texts.headline), reason, canvas.Amber}
}

func versusOutcome(c *canvas.Canvas, w *world.World) Outcome {
	run := history.CurrentRun(w, world.Key{})
	first, second := run.TopScores()
	winner, decided := run.Winner()
	if !decided {
		return Outcome{msg.New("summary.draw"), msg.New("summary.draw_reason", first, second), canvas.Bright}
	}
	reason := msg.ID("summary.won_by_forfeit")
	if w.Run.ScoreLimit > 0 && first >= w.Run.ScoreLimit {
		reason = "summary.won_at_score_limit"
	} else if w.Run.TimeSinceWarmUp() >= w.Run.TimeLimit {
		reason = "summary.won_at_time_limit"
	}
	headline := msg.New("summary.team_wins", widget.TeamName(winner.Team))
	if run.Kind == history.FreeForAll {
		headline = msg.New("summary.player_wins", widget.PlayerName(winner.Name, winner.Bot))
	}
	return Outcome{headline, msg.New(reason, first, second), widget.NameColor(c, w, world.SeatID(winner.Seat))}
}

func wavesOutcome(w *world.World) Outcome {
	mode, run := w.Mode(), &w.Run
	reason := msg.New("summary.waves_beaten", len(mode.Waves.List), wavesBeaten(w))
	if run.ScoreLimit > 0 && run.Scores[0] >= run.ScoreLimit {
		reason = msg.New("common.sentences", msg.New("summary.points_reached", run.ScoreLimit), reason)
	}
	switch siege := mode.HasCrystal(); {
	case run.Outcome == world.Victory && siege:
		left := msg.New("summary.crystal_left", run.CrystalHP.Div(max(mode.Waves.CrystalHP, 1)).Mul(100*fixed.One).Ceil())
		return Outcome{msg.New("summary.crystal_stands"), msg.New("common.sentences", reason, left), canvas.Gold}
	case run.Outcome == world.Victory:
		return Outcome{msg.New("summary.victory"), reason, canvas.Gold}
	case run.Outcome == world.Finished:
		return Outcome{msg.New("summary.out_of_time"), reason, canvas.Amber}
	case siege && run.CrystalHP == 0:
		return Outcome{msg.New("summary.crystal_breaks"), reason, canvas.Bad}
	}
	return Outcome{msg.New("summary.wiped"), reason, canvas.Bad}
}

// wavesBeaten counts the current wave only if none of its enemies are left.
func wavesBeaten(w *world.World) int32 {
	wave := &w.Run.Wave
	if wave.BreakTimer > 0 || wave.RemainingSpawns == 0 && w.HordeCount() == 0 {
		return wave.Number
	}
	return max(wave.Number-1, 0)
}
