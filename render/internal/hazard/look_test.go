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
	s := layertest.New(t)
	rules := s.World.Rules
	s.Aim(ebiten.NewImage(64, 64), paint.Vec{}, paint.XY(1280, 720))
	for own, l := range byLook {
		id := slices.IndexFunc(rules.Attacks, func(a data.Attack) bool { return a.Look == own.attack })
		if id < 0 {
			t.Errorf("no attack has the look %q", own.attack)
			continue
		}
		attack := &rules.Attacks[id]
		hazard := place(s, &world.Hazard{Attack: data.AttackID(id), Radius: attack.Radius, Reach: attack.Reach, Span: attack.Duration})
		for _, hazard.age = range []float64{0, 0.5, 1} {
			l.warn(s, hazard)
			l.blow(s, hazard)
		}
	}
}
