package widget

import (
	"image"

	"altair/data"
	"altair/game/profile"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
)

// The size of a ClassPicker's panel.
const (
	PickerWidth  = 226
	PickerHeight = 214
)

const classTileSize = 26

// ClassPicker is a row of classes above the details of the selected one.
type ClassPicker struct {
	Rules *data.Rules
	Box   image.Rectangle
	Class data.ClassID
	// Locks has the unlock goal of each locked class.
	Locks map[data.ClassID]profile.UnlockGoal

	hovered image.Rectangle // the tile under the pointer
}

// Update handles a click on a class, or left and right if the form does not use them. It reports
// whether the class changed.
func (p *ClassPicker) Update(form *Form) bool {
	before := p.Class
	if !form.IsTyping() && !form.IsAdjustableFocused() && !form.IsDockFocused() {
		p.Class = Cycle(p.Class, form.in.Repeated.Axis(input.Left, input.Right), len(p.Rules.Classes))
	}
	switch back, forward := p.arrowBoxes(); {
	case form.in.Clicked(back):
		p.Class = Cycle(p.Class, -1, len(p.Rules.Classes))
	case form.in.Clicked(forward):
		p.Class = Cycle(p.Class, 1, len(p.Rules.Classes))
	}
	p.hovered = image.Rectangle{}
	for i := range p.Rules.Classes {
		if form.in.Hovered(p.tileBox(i)) {
			p.hovered = p.tileBox(i)
		}
		if form.in.Clicked(p.tileBox(i)) {
			p.Class = data.ClassID(i)
		}
	}
	if p.Class != before {
		form.sounds.Play(p.selectionCue())
	}
	return p.Class != before
}

// Locked reports whether the selected class is locked.
func (p *ClassPicker) Locked() bool {
	_, locked := p.Locks[p.Class]
	return locked
}

// selectionCue is the sound of the chosen class's first ability.
func (p *ClassPicker) selectionCue() cue.Name {
	if abilities := p.Rules.Classes[p.Class].Abilities; len(abilities) > 0 {
		return cue.ForAutoWeapon(&p.Rules.AutoWeapons[abilities[0].ID])
	}
	return cue.Move
}

func (p *ClassPicker) tileBox(i int) image.Rectangle {
	inside, count := p.Box.Inset(canvas.Padding), len(p.Rules.Classes)
	row := canvas.Centered(canvas.CutTop(&inside, classTileSize), min(count*(classTileSize+8), inside.Dx()), classTileSize)
	return canvas.Column(row, i, count, 1)
}

// arrowBoxes are at the ends of the row. They are empty if the classes leave no room.
func (p *ClassPicker) arrowBoxes() (back, forward image.Rectangle) {
	inside := p.Box.Inset(canvas.Padding)
	row := canvas.CutTop(&inside, classTileSize)
	if back, forward = canvas.CutLeft(&row, 14), canvas.CutRight(&row, 14); back.Overlaps(p.tileBox(0)) {
		return image.Rectangle{}, image.Rectangle{}
	}
	return back, forward
}

func (p *ClassPicker) Draw(c *canvas.Canvas) {
	inside := c.DrawPanel(p.Box)
	p.drawTiles(c)
	canvas.CutTop(&inside, classTileSize+5)

	class := &p.Rules.Classes[p.Class]
	const portraitSize, titleHeight, statsHeight = 68, 11, 4 * canvas.LineHeight
	description := i18n.Content(class.Description)
	textHeight := c.ParagraphHeight(canvas.Body, inside.Dx()-portraitSize-7, description)
	summary := canvas.CutTop(&inside, max(portraitSize, titleHeight+textHeight+statsHeight))
	portrait := canvas.Centered(canvas.CutLeft(&summary, portraitSize), portraitSize, portraitSize)
	DrawPortrait(c, portrait, class, canvas.Amber)
	canvas.CutLeft(&summary, 7)
	c.DrawText(canvas.CutTop(&summary, titleHeight), canvas.Heading.WithColor(canvas.Gold), i18n.Content(class.Name))
	if goal, locked := p.Locks[p.Class]; locked {
		c.Fill(portrait, canvas.Fade(canvas.Dark, 0.5))
		Banner{Glyph: "glyph/lock", Color: canvas.Amber, Text: i18n.T("widget.locked")}.Draw(c, canvas.CutBottom(&portrait, BannerHeight+Gap))
		drawUnlockGoal(c, summary, goal)
	} else {
		p.drawStats(c, canvas.CutBottom(&summary, statsHeight))
		c.DrawParagraph(&summary, canvas.Body.WithColor(canvas.Plain), description)
	}

	c.DrawDivider(canvas.CutTop(&inside, 7))
	weapons := []*data.AutoWeapon{&p.Rules.AutoWeapons[class.Weapon.ID]}
	for _, ability := range class.Abilities {
		weapons = append(weapons, &p.Rules.AutoWeapons[ability.ID])
	}
	drawAutoWeapons(c, inside, weapons)
}

func (p *ClassPicker) drawTiles(c *canvas.Canvas) {
	if back, forward := p.arrowBoxes(); !back.Empty() {
		c.DrawText(back, canvas.Heading.WithColor(canvas.Muted), "<")
		c.DrawText(forward, canvas.Heading.WithColor(canvas.Muted).RightAligned(), ">")
	}
	for i := range p.Rules.Classes {
		face := canvas.SpriteOptions{Name: "face/" + p.Rules.Classes[i].Look, Zoom: 2}
		if i != int(p.Class) && p.tileBox(i) != p.hovered {
			face.Tint = canvas.Muted
		}
		DrawTile(c, p.tileBox(i), i == int(p.Class))
		c.DrawSpriteWith(p.tileBox(i), face)
		if _, locked := p.Locks[data.ClassID(i)]; locked {
			c.Fill(p.tileBox(i).Inset(1), canvas.Fade(canvas.Dark, 0.55))
			c.DrawSprite(image.Rectangle{Min: p.tileBox(i).Max.Sub(image.Pt(GlyphSize, GlyphSize)), Max: p.tileBox(i).Max}, "glyph/lock")
		}
	}
}
