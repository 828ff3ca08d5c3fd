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
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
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
		p.Class = Cycle(p.Class, form.in.Repeated.Axis(action.Left, action.Right), len(p.Rules.Classes))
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

		title := canvas.CutTop(&row, canvas.LineHeight+min(row.Dy()-heights[i], 2))
		c.DrawInline(&title, canvas.Body.WithColor(canvas.Gold), i18n.Content(weapon.Name))
		role := i18n.T("widget.ability")
		if weapon.IsWeapon {
			role = i18n.T("widget.weapon")
		} else if weapon.UnlockLevel > 1 {
			role = c.FirstTextThatFits(title, i18n.T("widget.ability_at_level", weapon.UnlockLevel), i18n.T("hud.level", weapon.UnlockLevel))
		}
		c.DrawText(title, canvas.Body.WithColor(canvas.Info).RightAligned(), role)
		c.DrawParagraph(&row, canvas.Body.WithColor(canvas.Plain), i18n.Content(weapon.Description))
	}
}
