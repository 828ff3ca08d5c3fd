package entity

import (
	"altair/data"
	"altair/data/fixed"
	"altair/render/internal/paint"
)

// An enemy's worth in XP tells how much it matters in a crowd.
const (
	fodderXP = fixed.One
	eliteXP  = 5 * fixed.One
)

// fodderTint is as dark as the weakest can be while a lone one still shows on the ground.
var fodderTint = paint.Color{R: 0.78, G: 0.78, B: 0.84, A: 1}

// dimIfWeak dims the weakest, so that the dangerous stand out among hundreds.
func (p *enemyAppearance) dimIfWeak(kind *data.Enemy) {
	if kind.XP <= fodderXP {
		p.tint = p.tint.Mul(fodderTint)
	}
}

// depthBias is how much nearer than its feet an enemy sorts, so that lesser ones do not hide it.
func depthBias(kind *data.Enemy) float64 {
	switch {
	case kind.IsBoss() || kind.Role == data.Phylactery:
		return 100
	case kind.XP >= eliteXP:
		return 24
	}
	return 0
}
