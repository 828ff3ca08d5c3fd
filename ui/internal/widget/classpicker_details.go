package widget

import (
	"image"
	"image/color"
	"math"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/profile"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// classStatBars are the stats that set classes apart.
var classStatBars = []struct {
	label, format msg.ID
	factor        float64
	color         color.RGBA
	value         func(*data.Stats) fixed.Num
}{
	{"widget.health", "common.number", 1, assets.Blood[2], func(s *data.Stats) fixed.Num { return s.MaxHP.Mul(s.MaxHPFactor) }},
	{"widget.might", "common.percent", 100, assets.Ember[1], func(s *data.Stats) fixed.Num { return s.Might }},
	{"widget.speed", "common.number", 1, assets.Moss[3], func(s *data.Stats) fixed.Num { return s.Speed.Mul(s.SpeedFactor) }},
	{"widget.armor", "common.number", 1, assets.Frost[1], func(s *data.Stats) fixed.Num { return s.Armor }},
}

// drawStats shows each stat relative to the other classes. Half a bar is the base value.
func (p *ClassPicker) drawStats(c *canvas.Canvas, box image.Rectangle) {
	labelWidth := 30
	for _, stat := range classStatBars {
		labelWidth = max(labelWidth, c.TextWidth(canvas.Body, i18n.T(stat.label))+2)
	}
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
		c.DrawText(canvas.CutLeft(&line, labelWidth), canvas.Body.WithColor(canvas.Muted), i18n.T(stat.label))
		value := i18n.T(stat.format, int(math.RoundToEven(own.Float()*stat.factor)))
		c.DrawText(canvas.CutRight(&line, 20), canvas.Body.WithColor(canvas.Bright).RightAligned(), value)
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

// drawAutoWeapons lists a class's weapon and abilities, in rows that are equal unless a description needs more lines.
func drawAutoWeapons(c *canvas.Canvas, box image.Rectangle, weapons []*data.AutoWeapon) {
	const indent = SlotSize + 5
	heights := make([]int, 1+data.AbilitySlots)
	for i, weapon := range weapons {
		heights[i] = canvas.LineHeight + c.ParagraphHeight(canvas.Body, box.Dx()-indent, i18n.Content(weapon.Description))
	}
	for i, row := range canvas.Rows(box, 1, heights...)[:len(weapons)] {
		weapon, slot := weapons[i], canvas.Centered(canvas.CutLeft(&row, SlotSize), SlotSize, SlotSize)
		DrawTile(c, slot, false)
		c.DrawSprite(slot, "icon/"+weapon.Look)
		canvas.CutLeft(&row, indent-SlotSize)

		role := i18n.T("widget.ability")
		if weapon.IsWeapon {
			role = i18n.T("widget.weapon")
		} else if weapon.UnlockLevel > 1 {
			role = i18n.T("widget.ability_at_level", weapon.UnlockLevel)
		}
		title := canvas.CutTop(&row, canvas.LineHeight+min(row.Dy()-heights[i], 2))
		c.DrawInline(&title, canvas.Body.WithColor(canvas.Gold), i18n.Content(weapon.Name))
		c.DrawText(title, canvas.Body.WithColor(canvas.Info).RightAligned(), role)
		c.DrawParagraph(&row, canvas.Body.WithColor(canvas.Plain), i18n.Content(weapon.Description))
	}
}
