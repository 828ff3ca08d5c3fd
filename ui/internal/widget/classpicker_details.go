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
	"altair/ui/internal/i18n"
)

// classStatBars are the stats that set classes apart.
var classStatBars = []struct {
	label, format string
	factor        float64
	color         color.RGBA
	value         func(*data.Stats) fixed.Num
}{
	{"Health", "%.0f", 1, assets.Blood[2], func(s *data.Stats) fixed.Num { return s.MaxHP.Mul(s.MaxHPFactor) }},
	{"Might", "%.0f%%", 100, assets.Ember[1], func(s *data.Stats) fixed.Num { return s.Might }},
	{"Speed", "%.0f", 1, assets.Moss[3], func(s *data.Stats) fixed.Num { return s.Speed.Mul(s.SpeedFactor) }},
	{"Armor", "%.0f", 1, assets.Frost[1], func(s *data.Stats) fixed.Num { return s.Armor }},
}

// drawStats shows each stat against the other classes', where half a bar is the base.
func (p *ClassPicker) drawStats(c *canvas.Canvas, box image.Rectangle) {
	for _, stat := range classStatBars {
		base, spread := stat.value(&p.Rules.Hero.BaseStats), fixed.Num(1)
		var own fixed.Num
		for i := range p.Rules.Classes {
			stats := p.Rules.Hero.BaseStats
			stats.Add(&p.Rules.Classes[i].Bonus, 1)
			if spread = max(spread, (stat.value(&stats) - base).Abs()); i == int(p.Class) {
				own = stat.value(&stats)
			}
		}
		fraction := 0.55 + 0.35*(own-base).Div(spread).Float()
		if own == 0 {
			fraction = 0
		}
		line := canvas.CutTop(&box, canvas.LineHeight)
		c.DrawText(canvas.CutLeft(&line, 30), canvas.Body.WithColor(canvas.Muted), stat.label)
		c.DrawText(canvas.CutRight(&line, 20), canvas.Body.WithColor(canvas.Bright).RightAligned(), fmt.Sprintf(stat.format, own.Float()*stat.factor))
		c.DrawBar(line.Inset(1), fraction, stat.color)
	}
}

// drawUnlockGoal says how a locked class is earned, and how near the player is.
func drawUnlockGoal(c *canvas.Canvas, box image.Rectangle, goal profile.UnlockGoal) {
	canvas.CutTop(&box, Gap)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Bright), i18n.Text(goal.Task))
	c.DrawBar(canvas.Centered(canvas.CutTop(&box, 13), box.Dx(), 7), goal.Fraction.Float(), canvas.Amber)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Muted), i18n.Text(goal.Status))
}

func drawAutoWeapon(c *canvas.Canvas, box image.Rectangle, weapon *data.AutoWeapon) {
	slot := canvas.Centered(canvas.CutLeft(&box, 22), 22, 22)
	DrawTile(c, slot, false)
	c.DrawSprite(slot, "icon/"+weapon.Look)
	canvas.CutLeft(&box, 5)

	role := "Ability"
	if weapon.IsWeapon {
		role = "Weapon"
	} else if weapon.UnlockLevel > 1 {
		role = fmt.Sprintf("Ability at level %d", weapon.UnlockLevel)
	}
	title := canvas.CutTop(&box, 11)
	c.DrawInline(&title, canvas.Body.WithColor(canvas.Gold), weapon.Name)
	c.DrawText(title, canvas.Body.WithColor(canvas.Info).RightAligned(), role)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain), weapon.Description)
}
