package widget

import (
	"fmt"
	"image"
	"image/color"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/cue"
	"altair/ui/internal/input"
)

// The size of a ClassPicker's panel.
const (
	PickerWidth  = 226
	PickerHeight = 214
)

const classTile = 26

// ClassPicker is a row of classes over the sheet of the chosen one.
type ClassPicker struct {
	Rules *data.Rules
	Box   image.Rectangle
	Class data.ClassID
}

// Update takes a click on a class, or left and right if the form has no use for them. It reports
// whether the class changed.
func (p *ClassPicker) Update(form *Form) bool {
	before := p.Class
	if !form.Typing() && !form.Choosing() {
		p.Class = Cycle(p.Class, form.in.Repeated.Axis(input.Left, input.Right), len(p.Rules.Classes))
	}
	for i := range p.Rules.Classes {
		if form.in.Clicked(p.tile(i)) {
			p.Class = data.ClassID(i)
		}
	}
	if p.Class != before {
		form.sounds.Cue(cue.Move)
	}
	return p.Class != before
}

func (p *ClassPicker) tile(i int) image.Rectangle {
	inside, count := p.Box.Inset(canvas.Padding), len(p.Rules.Classes)
	row := canvas.Centred(canvas.CutTop(&inside, classTile), min(count*(classTile+8), inside.Dx()), classTile)
	return canvas.Column(row, i, count, 1)
}

func (p *ClassPicker) Draw(c *canvas.Canvas) {
	inside := c.Panel(p.Box)
	p.drawTiles(c, canvas.CutTop(&inside, classTile))
	canvas.CutTop(&inside, 5)

	class := &p.Rules.Classes[p.Class]
	summary := canvas.CutTop(&inside, 68)
	Portrait(c, canvas.CutLeft(&summary, 68), class, canvas.Amber)
	canvas.CutLeft(&summary, 7)
	c.Text(canvas.CutTop(&summary, 11), canvas.Heading.In(canvas.Gold), class.Name)
	p.drawStats(c, canvas.CutBottom(&summary, 4*canvas.LineHeight))
	c.Paragraph(&summary, canvas.Body.In(canvas.Plain), class.Description)

	c.Rule(canvas.CutTop(&inside, 7))
	const rows = 1 + data.AbilitySlots
	drawPower(c, canvas.Row(inside, 0, rows, 1), &p.Rules.Powers[class.Weapon.ID])
	for i, ability := range class.Abilities {
		drawPower(c, canvas.Row(inside, i+1, rows, 1), &p.Rules.Powers[ability.ID])
	}
}

func (p *ClassPicker) drawTiles(c *canvas.Canvas, row image.Rectangle) {
	if p.tile(0).Min.X-row.Min.X > 14 {
		c.Text(canvas.CutLeft(&row, 14), canvas.Heading.In(canvas.Faint), "<")
		c.Text(canvas.CutRight(&row, 14), canvas.Heading.In(canvas.Faint).Right(), ">")
	}
	for i := range p.Rules.Classes {
		face := canvas.Picture{Name: "face/" + p.Rules.Classes[i].Look, Zoom: 2}
		if i != int(p.Class) {
			face.Tint = canvas.Muted
		}
		Tile(c, p.tile(i), i == int(p.Class))
		c.Picture(p.tile(i), face)
	}
}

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
