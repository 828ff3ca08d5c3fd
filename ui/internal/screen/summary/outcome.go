package summary

import (
	"fmt"
	"image/color"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/game/history"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// Outcome heads a report.
type Outcome struct {
	Headline, Reason string
	Ink              color.RGBA
}

// DescribeOutcome says how a finished run ended.
func DescribeOutcome(c *canvas.Canvas, w *world.World) Outcome {
	switch {
	case w.Mode().IsVersus():
		return versusOutcome(c, w)
	case w.Mode().IsMatch():
		return wavesOutcome(w)
	case w.Run.Outcome == world.Victory:
		return Outcome{"VICTORY!", "The last boss is slain, and the dead lie still.", canvas.Gold}
	case w.Run.Outcome == world.Cleared:
		return Outcome{"DAWN BREAKS!", "You lasted the night.", canvas.Gold}
	}
	return Outcome{Headline: "THE HORDE PREVAILS", Ink: canvas.Bad}
}

func versusOutcome(c *canvas.Canvas, w *world.World) Outcome {
	run := history.CurrentRun(w, world.Key{})
	winner, decided := run.Winner()
	if !decided {
		return Outcome{"A DRAW", "It ended " + run.FormatScore() + ".", canvas.Bright}
	}
	v := Outcome{strings.ToUpper(run.SideName(&winner)) + " WINS!", run.FormatScore(), widget.NameColor(c, w, world.SeatID(winner.Seat))}
	switch {
	case w.Run.ScoreLimit > 0 && run.TeamScore(winner.Team) >= w.Run.ScoreLimit:
		v.Reason += ", and first to the limit."
	case w.Run.TimeSinceWarmUp() >= w.Run.TimeLimit:
		v.Reason += " when time ran out."
	default:
		v.Reason += ", with nobody left to fight."
	}
	return v
}

func wavesOutcome(w *world.World) Outcome {
	mode, run := w.Mode(), &w.Run
	beaten := fmt.Sprintf("%d of %d waves beaten", wavesBeaten(w), len(mode.Waves.List))
	if run.ScoreLimit > 0 && run.Scores[0] >= run.ScoreLimit {
		beaten = fmt.Sprintf("%d points reached, and %s", run.ScoreLimit, beaten)
	}
	switch siege := mode.Spawning == data.Siege; {
	case run.Outcome == world.Victory && siege:
		left := run.CrystalHP.Div(max(mode.Waves.CrystalHP, 1)).Mul(100 * fixed.One).Ceil()
		return Outcome{"THE CRYSTAL STANDS!", fmt.Sprintf("%s, with %d%% of it left.", beaten, left), canvas.Gold}
	case run.Outcome == world.Victory:
		return Outcome{"VICTORY!", beaten + ".", canvas.Gold}
	case run.Outcome == world.Finished:
		return Outcome{"OUT OF TIME", beaten + ".", canvas.Amber}
	case siege && run.CrystalHP == 0:
		return Outcome{"THE CRYSTAL BREAKS", beaten + ".", canvas.Bad}
	}
	return Outcome{"THE HORDE PREVAILS", beaten + ".", canvas.Bad}
}

// wavesBeaten counts the latest only if nothing is left of it.
func wavesBeaten(w *world.World) int32 {
	wave := &w.Run.Wave
	if wave.BreakTimer > 0 || wave.RemainingSpawns == 0 && w.HordeCount() == 0 {
		return wave.Number
	}
	return max(wave.Number-1, 0)
}
