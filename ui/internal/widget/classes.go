package widget

import (
	"image"

	"altair/data"
	"altair/game/profile"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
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
	// Locks has a goal for each class that can only be looked at.
	Locks map[data.ClassID]profile.Goal

	hovered image.Rectangle // the tile under the pointer
}

// Update takes a click on a class, or left and right if the form has no use for them. It reports
// whether the class changed.
func (p *ClassPicker) Update(form *Form) bool {
	before := p.Class
	if !form.Typing() && !form.Choosing() && !form.InDock() {
		p.Class = Cycle(p.Class, form.in.Repeated.Axis(input.Left, input.Right), len(p.Rules.Classes))
	}
	switch back, forward := p.arrows(); {
	case form.in.Clicked(back):
		p.Class = Cycle(p.Class, -1, len(p.Rules.Classes))
	case form.in.Clicked(forward):
		p.Class = Cycle(p.Class, 1, len(p.Rules.Classes))
	}
	p.hovered = image.Rectangle{}
	for i := range p.Rules.Classes {
		if form.in.Over(p.tile(i)) {
			p.hovered = p.tile(i)
		}
		if form.in.Clicked(p.tile(i)) {
			p.Class = data.ClassID(i)
		}
	}
	if p.Class != before {
		form.sounds.Cue(p.voice())
	}
	return p.Class != before
}

// Locked reports whether the class on show is yet to be earned.
func (p *ClassPicker) Locked() bool {
	_, locked := p.Locks[p.Class]
	return locked
}

// voice is the sound of the chosen class's first ability.
func (p *ClassPicker) voice() cue.Name {
	if abilities := p.Rules.Classes[p.Class].Abilities; len(abilities) > 0 {
		return cue.OfPower(&p.Rules.Powers[abilities[0].ID])
	}
	return cue.Move
}

func (p *ClassPicker) tile(i int) image.Rectangle {
	inside, count := p.Box.Inset(canvas.Padding), len(p.Rules.Classes)
	row := canvas.Centred(canvas.CutTop(&inside, classTile), min(count*(classTile+8), inside.Dx()), classTile)
	return canvas.Column(row, i, count, 1)
}

// arrows stand at the ends of the row. They are empty if the classes leave no room.
func (p *ClassPicker) arrows() (back, forward image.Rectangle) {
	inside := p.Box.Inset(canvas.Padding)
	row := canvas.CutTop(&inside, classTile)
	if back, forward = canvas.CutLeft(&row, 14), canvas.CutRight(&row, 14); back.Overlaps(p.tile(0)) {
		return image.Rectangle{}, image.Rectangle{}
	}
	return back, forward
}

func (p *ClassPicker) Draw(c *canvas.Canvas) {
	inside := c.Panel(p.Box)
	p.drawTiles(c)
	canvas.CutTop(&inside, classTile+5)

	class := &p.Rules.Classes[p.Class]
	summary := canvas.CutTop(&inside, 68)
	portrait := canvas.CutLeft(&summary, 68)
	Portrait(c, portrait, class, canvas.Amber)
	canvas.CutLeft(&summary, 7)
	c.Text(canvas.CutTop(&summary, 11), canvas.Heading.In(canvas.Gold), class.Name)
	if goal, locked := p.Locks[p.Class]; locked {
		c.Fill(portrait, canvas.Fade(canvas.Dark, 0.5))
		Banner{Glyph: "glyph/lock", Ink: canvas.Amber, Text: "Locked"}.Draw(c, canvas.CutBottom(&portrait, BannerHeight+Gap))
		drawGoal(c, summary, goal)
	} else {
		p.drawStats(c, canvas.CutBottom(&summary, 4*canvas.LineHeight))
		c.Paragraph(&summary, canvas.Body.In(canvas.Plain), class.Description)
	}

	c.Rule(canvas.CutTop(&inside, 7))
	const rows = 1 + data.AbilitySlots
	drawPower(c, canvas.Row(inside, 0, rows, 1), &p.Rules.Powers[class.Weapon.ID])
	for i, ability := range class.Abilities {
		drawPower(c, canvas.Row(inside, i+1, rows, 1), &p.Rules.Powers[ability.ID])
	}
}

func (p *ClassPicker) drawTiles(c *canvas.Canvas) {
	if back, forward := p.arrows(); !back.Empty() {
		c.Text(back, canvas.Heading.In(canvas.Muted), "<")
		c.Text(forward, canvas.Heading.In(canvas.Muted).Right(), ">")
	}
	for i := range p.Rules.Classes {
		face := canvas.Picture{Name: "face/" + p.Rules.Classes[i].Look, Zoom: 2}
		if i != int(p.Class) && p.tile(i) != p.hovered {
			face.Tint = canvas.Muted
		}
		Tile(c, p.tile(i), i == int(p.Class))
		c.Picture(p.tile(i), face)
		if _, locked := p.Locks[data.ClassID(i)]; locked {
			c.Fill(p.tile(i).Inset(1), canvas.Fade(canvas.Dark, 0.55))
			c.Sprite(image.Rectangle{Min: p.tile(i).Max.Sub(image.Pt(GlyphSize, GlyphSize)), Max: p.tile(i).Max}, "glyph/lock")
		}
	}
}
