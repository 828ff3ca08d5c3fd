package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Dawn is the ending of a cleared run. The clock stands still, nothing fights, and daylight sweeps the ground from north to south.
// It stays in the world afterwards, so that the results have it behind them.
type Dawn struct {
	Outcome  Outcome     // Cleared or Victory; NotStarted until dawn comes
	Age      fixed.Ticks // in frames
	From, To fixed.Vec   // where the edge of the light starts and stops
}

// DawnBurnDepth is how far behind the edge of the light an enemy has burnt away.
const DawnBurnDepth = 150 * fixed.One

func (d *Dawn) HasBegun() bool { return d.Outcome != NotStarted }

func (w *World) DawnTiming() *data.Dawn {
	if w.Run.Dawn.Outcome == Victory {
		return &w.Rules.Director.Dawn.Victory
	}
	return &w.Rules.Director.Dawn.Clear
}

// DawnSweep is how far the light has come, from 0 to 1.
func (w *World) DawnSweep() fixed.Num {
	timing := w.DawnTiming()
	if swept := w.Run.Dawn.Age - timing.Wait; swept < timing.Sweep {
		return fixed.One.MulDiv(int32(max(swept, 0)), int32(max(timing.Sweep, 1)))
	}
	return fixed.One
}

// DawnEdge is the Y to the north of which it is day.
func (w *World) DawnEdge() fixed.Num {
	dawn := &w.Run.Dawn
	return dawn.From.Y + (dawn.To.Y - dawn.From.Y).Mul(w.DawnSweep())
}
