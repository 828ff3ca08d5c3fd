package widget

import (
	"fmt"
	"image"
	"image/color"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/profile"
	"altair/ui/internal/canvas"
)

// gauges are the stats that set classes apart.
var gauges = []struct {
	label, format string
	factor        float64
	ink           color.RGBA
	of            func(*data.Stats) fixed.Num
}{
	{"Health", "%.0f", 1, assets.Blood[2], func(s *data.Stats) fixed.Num { return s.MaxHP.Mul(s.MaxHPFactor) }},
	{"Might", "%.0f%%", 100, assets.Ember[1], func(s *data.Stats) fixed.Num { return s.Might }},
	{"Speed", "%.0f", 1, assets.Moss[3], func(s *data.Stats) fixed.Num { return s.Speed.Mul(s.SpeedFactor) }},
	{"Armor", "%.0f", 1, assets.Frost[1], func(s *data.Stats) fixed.Num { return s.Armor }},
}

// drawStats shows each stat against the other classes', where half a bar is the base.
func (p *ClassPicker) drawStats(c *canvas.Canvas, box image.Rectangle) {
	for _, gauge := range gauges {
		base, spread := gauge.of(&p.Rules.Hero.Base), fixed.Num(1)
		var own fixed.Num
		for i := range p.Rules.Classes {
			stats := p.Rules.Hero.Base
			stats.Add(&p.Rules.Classes[i].Bonus, 1)
			if spread = max(spread, (gauge.of(&stats) - base).Abs()); i == int(p.Class) {
				own = gauge.of(&stats)
			}
		}
		share := 0.55 + 0.35*(own-base).Div(spread).Float()
		if own == 0 {
			share = 0
		}
		line := canvas.CutTop(&box, canvas.LineHeight)
		c.Text(canvas.CutLeft(&line, 30), canvas.Body.In(canvas.Muted), gauge.label)
		c.Text(canvas.CutRight(&line, 20), canvas.Body.In(canvas.Bright).Right(), fmt.Sprintf(gauge.format, own.Float()*gauge.factor))
		c.Bar(line.Inset(1), share, gauge.ink)
	}
}

// drawGoal says how a locked class is earned, and how near the player is.
func drawGoal(c *canvas.Canvas, box image.Rectangle, goal profile.Goal) {
	canvas.CutTop(&box, Gap)
	c.Paragraph(&box, canvas.Body.In(canvas.Bright), goal.Task+".")
	c.Bar(canvas.Centred(canvas.CutTop(&box, 13), box.Dx(), 7), goal.Share.Float(), canvas.Amber)
	c.Paragraph(&box, canvas.Body.In(canvas.Muted), goal.Standing+".")
}

func drawPower(c *canvas.Canvas, box image.Rectangle, power *data.Power) {
	slot := canvas.Centred(canvas.CutLeft(&box, 22), 22, 22)
	Tile(c, slot, false)
	c.Sprite(slot, "icon/"+power.Look)
	canvas.CutLeft(&box, 5)

	role := "Ability"
	if power.IsWeapon {
		role = "Weapon"
	} else if power.Level > 1 {
		role = fmt.Sprintf("Ability at level %d", power.Level)
	}
	title := canvas.CutTop(&box, 11)
	c.Flow(&title, canvas.Body.In(canvas.Gold), power.Name)
	c.Text(title, canvas.Body.In(canvas.Info).Right(), role)
	c.Paragraph(&box, canvas.Body.In(canvas.Plain), power.Description)
}
