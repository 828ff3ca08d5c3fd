package hazard

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/game/world"
	"altair/render/internal/layer/layertest"
	"altair/render/internal/paint"
)

// A look that names a sprite which nobody has drawn panics here, and not in a boss fight.
func TestEveryLookBelongsToAnAttackAndPlaysThrough(t *testing.T) {
	dc := layertest.NewContext(t)
	rules := dc.World.Rules
	dc.BeginFrame(ebiten.NewImage(64, 64), paint.Vec{}, paint.XY(1280, 720))
	for own, l := range looksByAttack {
		id := slices.IndexFunc(rules.Attacks, func(a data.Attack) bool { return a.Look == own.attack })
		if id < 0 {
			t.Errorf("no attack has the look %q", own.attack)
			continue
		}
		attack := &rules.Attacks[id]
		hazard := interpolateHazard(dc, &world.Hazard{Attack: data.AttackID(id), Radius: attack.Radius, Reach: attack.Reach, TotalLife: attack.Duration})
		for _, hazard.age = range []float64{0, 0.5, 1} {
			l.drawWarning(dc, hazard)
			l.drawAttack(dc, hazard)
		}
	}
}
