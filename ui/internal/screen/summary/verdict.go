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

// Verdict heads a report.
type Verdict struct {
	Headline, Reason string
	Ink              color.RGBA
}

// VerdictOn says how a finished run ended.
func VerdictOn(c *canvas.Canvas, w *world.World) Verdict {
	switch {
	case w.Mode().Versus():
		return versusVerdict(c, w)
	case w.Mode().IsContest():
		return wavesVerdict(w)
	case w.Run.Outcome == world.Victory:
		return Verdict{"VICTORY!", "The last boss is slain, and the dead lie still.", canvas.Gold}
	case w.Run.Outcome == world.Cleared:
		return Verdict{"DAWN BREAKS!", "You lasted the night.", canvas.Gold}
	}
	return Verdict{Headline: "THE HORDE PREVAILS", Ink: canvas.Bad}
}

func versusVerdict(c *canvas.Canvas, w *world.World) Verdict {
	run := history.Present(w, world.Key{})
	winner, decided := run.Winner()
	if !decided {
		return Verdict{"A DRAW", "It ended " + run.Margin() + ".", canvas.Bright}
	}
	v := Verdict{strings.ToUpper(run.SideName(&winner)) + " WINS!", run.Margin(), widget.NameInk(c, w, world.SeatID(winner.Seat))}
	switch {
	case w.Run.ScoreLimit > 0 && run.ScoreOf(winner.Team) >= w.Run.ScoreLimit:
		v.Reason += ", and first to the limit."
	case w.Run.InPlay() >= w.Run.TimeLimit:
		v.Reason += " when time ran out."
	default:
		v.Reason += ", with nobody left to fight."
	}
	return v
}

func wavesVerdict(w *world.World) Verdict {
	mode, run := w.Mode(), &w.Run
	beaten := fmt.Sprintf("%d of %d waves beaten", wavesBeaten(w), len(mode.Waves.List))
	if run.ScoreLimit > 0 && run.Scores[0] >= run.ScoreLimit {
		beaten = fmt.Sprintf("%d points reached, and %s", run.ScoreLimit, beaten)
	}
	switch siege := mode.Spawning == data.Siege; {
	case run.Outcome == world.Victory && siege:
		left := run.Crystal.Div(max(mode.Waves.CrystalHP, 1)).Mul(100 * fixed.One).Ceil()
		return Verdict{"THE CRYSTAL STANDS!", fmt.Sprintf("%s, with %d%% of it left.", beaten, left), canvas.Gold}
	case run.Outcome == world.Victory:
		return Verdict{"VICTORY!", beaten + ".", canvas.Gold}
	case run.Outcome == world.Finished:
		return Verdict{"OUT OF TIME", beaten + ".", canvas.Amber}
	case siege && run.Crystal == 0:
		return Verdict{"THE CRYSTAL BREAKS", beaten + ".", canvas.Bad}
	}
	return Verdict{"THE HORDE PREVAILS", beaten + ".", canvas.Bad}
}

// wavesBeaten counts the latest only if nothing is left of it.
func wavesBeaten(w *world.World) int32 {
	wave := &w.Run.Wave
	if wave.RestLeft > 0 || wave.ToCome == 0 && w.Horde() == 0 {
		return wave.Number
	}
	return max(wave.Number-1, 0)
}
