package widget

import (
	"image"
	"image/color"
	"math"
	"slices"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/profile"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/ruletext"
)

// The size of a ClassPicker's panel.
const (
	PickerWidth  = 226
	PickerHeight = 214
)

const (
	classTileHeight = 20
	// maxClassTiles fit in the row. With more classes it has pages, and arrows take the place of two tiles.
	maxClassTiles = 12
)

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
	first, end := p.visibleRange()
	if step := p.pageStep(form.in); step != 0 {
		pages := (len(p.Rules.Classes) + p.pageSize() - 1) / p.pageSize()
		p.Class = data.ClassID(Cycle(first/p.pageSize(), step, pages) * p.pageSize())
	}
	p.hovered = image.Rectangle{}
	for i := first; i < end; i++ {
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

func (p *ClassPicker) isPaged() bool { return len(p.Rules.Classes) > maxClassTiles }

func (p *ClassPicker) pageSize() int {
	if p.isPaged() {
		return maxClassTiles - 2
	}
	return len(p.Rules.Classes)
}

// visibleRange is the page of classes that holds the selected one.
func (p *ClassPicker) visibleRange() (first, end int) {
	first = int(p.Class) / p.pageSize() * p.pageSize()
	return first, min(first+p.pageSize(), len(p.Rules.Classes))
}

// pageStep is how far a click on an arrow, or the wheel, turns the pages.
func (p *ClassPicker) pageStep(in *input.State) int {
	switch {
	case !p.isPaged():
	case in.Clicked(p.cellBox(0)):
		return -1
	case in.Clicked(p.cellBox(maxClassTiles - 1)):
		return 1
	case in.Pointer.In(p.Box):
		return min(max(in.Wheel, -1), 1)
	}
	return 0
}

// cellBox is a place in the row, for a tile or an arrow.
func (p *ClassPicker) cellBox(i int) image.Rectangle {
	inside := p.Box.Inset(canvas.Padding)
	inside.Min.X, inside.Max.X = inside.Min.X-2, inside.Max.X+3 // so that twelve faces have a margin
	return canvas.Column(canvas.CutTop(&inside, classTileHeight), i, min(len(p.Rules.Classes), maxClassTiles), 1)
}

func (p *ClassPicker) tileBox(class int) image.Rectangle {
	if p.isPaged() {
		return p.cellBox(1 + class%p.pageSize())
	}
	return p.cellBox(class)
}

func (p *ClassPicker) Draw(c *canvas.Canvas) {
	inside := c.DrawPanel(p.Box)
	p.drawTiles(c)
	canvas.CutTop(&inside, classTileHeight+3)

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

	drawStatTraits(c, canvas.CutTop(&inside, canvas.LineHeight+2), class)
	c.DrawDivider(canvas.CutTop(&inside, 3))
	inside.Max.Y += 4 // the panel is full, and its margin can spare this
	weapons := []*data.AutoWeapon{&p.Rules.AutoWeapons[class.Weapon.ID]}
	for _, ability := range class.Abilities {
		weapons = append(weapons, &p.Rules.AutoWeapons[ability.ID])
	}
	drawAutoWeapons(c, inside, weapons)
}

func (p *ClassPicker) drawTiles(c *canvas.Canvas) {
	first, end := p.visibleRange()
	if p.isPaged() {
		c.DrawText(p.cellBox(0), canvas.Heading.WithColor(canvas.Gold).Centered(), "<")
		c.DrawText(p.cellBox(maxClassTiles-1), canvas.Heading.WithColor(canvas.Gold).Centered(), ">")
		row, count := p.cellBox(1).Union(p.cellBox(maxClassTiles-2)), len(p.Rules.Classes)
		track := canvas.Box(row.Min.X, row.Min.Y-3, row.Dx(), 2)
		c.Fill(track, assets.Night[3])
		c.Fill(image.Rect(track.Min.X+track.Dx()*first/count, track.Min.Y, track.Min.X+track.Dx()*end/count, track.Max.Y), canvas.Amber)
	}
	for i := first; i < end; i++ {
		tile, face := p.tileBox(i), canvas.SpriteOptions{Name: "face/" + p.Rules.Classes[i].Look}
		_, locked := p.Locks[data.ClassID(i)]
		if locked && i != int(p.Class) && tile != p.hovered {
			face.Tint = canvas.Faint
		}
		DrawTile(c, tile, i == int(p.Class))
		if tile == p.hovered {
			c.Fill(tile.Inset(1), canvas.Fade(canvas.Bright, 0.15))
		}
		if !locked {
			c.DrawSpriteWith(tile, face)
			continue
		}
		c.DrawSpriteWith(tile.Sub(image.Pt(0, 2)), face)
		c.DrawSprite(canvas.BoxAround(image.Pt(canvas.Center(tile).X+3, tile.Max.Y-4), GlyphSize, GlyphSize), "glyph/lock")
	}
}

// drawStatTraits lists a class's drawbacks, and then as many of its strengths as fit the line.
func drawStatTraits(c *canvas.Canvas, line image.Rectangle, class *data.Class) {
	traits := ruletext.StatTraits(&class.Traits)
	for _, clr := range [...]color.RGBA{canvas.Bad, canvas.Good} {
		for _, trait := range traits {
			if trait.IsDrawback == (clr == canvas.Bad) && c.TextWidth(canvas.Body, trait.Text) <= line.Dx() {
				c.DrawInline(&line, canvas.Body.WithColor(clr), trait.Text)
				canvas.CutLeft(&line, min(2*Gap, line.Dx()))
			}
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
			stats := p.Rules.ClassStats(&p.Rules.Classes[i])
			if spread = max(spread, (stat.value(&stats) - base).Abs()); i == int(p.Class) {
				own = stat.value(&stats)
			}
		}
		fraction := 0.55 + 0.35*(own-base).Div(spread).Float()
		if own <= 0 {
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
// If they don't all fit, the longest descriptions are cut to one line.
func drawAutoWeapons(c *canvas.Canvas, box image.Rectangle, weapons []*data.AutoWeapon) {
	const indent = SlotSize + 5
	heights, descriptions, total := make([]int, 1+data.AbilitySlots), make([]string, len(weapons)), data.AbilitySlots
	for i, weapon := range weapons {
		descriptions[i] = i18n.Content(weapon.Description)
		heights[i] = canvas.LineHeight + c.ParagraphHeight(canvas.Body, box.Dx()-indent, descriptions[i])
		total += heights[i]
	}
	for range weapons {
		if i := slices.Index(heights, slices.Max(heights)); total > box.Dy() {
			descriptions[i] = c.Shorten(canvas.Box(0, 0, box.Dx()-indent, canvas.LineHeight), descriptions[i])
			total, heights[i] = total-heights[i]+SlotSize, SlotSize
		}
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
		c.DrawParagraph(&row, canvas.Body.WithColor(canvas.Plain), descriptions[i])
	}
}
