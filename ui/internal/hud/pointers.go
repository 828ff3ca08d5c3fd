package hud

import (
	"image"
	"image/color"
	"math"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// Pointers lead to a wave's enemies once no more than stragglerCount are left.
const stragglerCount = 3

// drawPointers points at the teammates, objectives, bosses, elites, chests and pings that are out of view, and at
// teammates and the crystal when a panel hides them. It avoids what earlier elements have drawn.
func drawPointers(ctx context, f *drawSpace) {
	c, w := ctx.Canvas, ctx.View.World
	if isCompact(c.Bounds()) && ctx.View.Confirmed.WaitingFor != 0 {
		return // the waiting panel leaves no room
	}
	window, start := c.Bounds(), newDrawSpace(ctx, nil)
	start.notices.Max.Y, start.feed.Max.Y = f.notices.Min.Y, f.feed.Min.Y // now the parts in use
	layout := &pointerLayout{
		window: window, cardArea: ctx.cards.area, columns: []image.Rectangle{start.notices, start.feed},
		panels: slices.Concat(f.panels, f.keepClear, []image.Rectangle{footerBox(window)}),
	}
	footer := loadoutBoxes(window)
	if vitals, tiles, weapon := weaponFooterBoxes(window); !showsBuild(ctx) {
		footer = []image.Rectangle{vitals, tiles, weapon}
	}
	occluders := slices.Concat(f.panels, footer, outOfViewAreas(ctx))

	for _, group := range groupTeammates(ctx, w.SeatsOnMap()&w.TeamSeats(ctx.Seat)) {
		teammatePointer(ctx, group).draw(ctx, layout, occluders...)
	}
	if w.Mode().HasCrystal() {
		p := pointer{pos: w.TileMap().Crystals[0], icon: "glyph/crystal", color: canvas.Info}
		if c.Now < ctx.alarmUntil {
			p.color = canvas.Mix(canvas.Bad, canvas.Bright, c.Pulse(fixed.Second/2))
		}
		p.draw(ctx, layout, occluders...)
	}
	if w.Mode().HasWaves() && w.Run.Wave.RemainingSpawns == 0 && w.HordeCount() <= stragglerCount {
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.Alive() && w.KindOf(e).IsHorde() {
				pointer{pos: e.Pos, icon: "glyph/skull", color: canvas.Bad}.draw(ctx, layout)
			}
		}
	}
	for _, boss := range activeBosses(w) {
		pointer{pos: boss.Pos, icon: "face/" + w.KindOf(boss).Look, color: canvas.Bad}.draw(ctx, layout)
	}
	pointAtStageEvents(ctx, layout)
	pointAtBossRings(ctx, layout)
	pointAtBossChest(ctx, layout)
	pointAtElites(ctx, layout)
	pointAtShelter(ctx, layout)
	for id, ping := range teamPings(w, ctx.Seat) {
		p := pointer{pos: ping.Pos, icon: pingKinds[ping.Kind].icon, color: pingColor(c, w, id, ping)}
		if ping.Kind != world.PingDanger {
			p.tint = p.color
		}
		p.draw(ctx, layout)
	}
}

// teammatePointer leads to the nearest of a group.
func teammatePointer(ctx context, group world.SeatSet) pointer {
	c, w := ctx.Canvas, ctx.View.World
	id := w.NearestHero(group, ctx.cameraCenter()).Seat
	p := pointer{pos: ctx.View.HeroPos(id), icon: "face/" + w.Rules.Classes[w.Heroes[id].Class].Look, color: widget.HeroColor(c, w, id)}
	if ctx.hasLargeParty() {
		p.seats = group
	}
	if hero := &ctx.View.Confirmed.Heroes[id]; hero.Downed() {
		p.note = i18n.T("hud.seconds", w.RealSeconds(hero.DownedTimer))
		p.icon, p.color = "glyph/downed", canvas.Mix(p.color, canvas.Bright, c.Pulse(fixed.Second/2))
	} else if group.Count() > 1 {
		p.color = canvas.Plain
	}
	return p
}

// chestTakers is the players of this view who could open a chest.
func (ctx context) chestTakers() world.SeatSet {
	return (ctx.sharedViewSeats() | ctx.Seat.AsSet()) &^ ctx.View.World.WispSeats()
}

// pointAtBossChest leads the players of a view back to a relic that they have left behind.
func pointAtBossChest(ctx context, layout *pointerLayout) {
	pickups := ctx.View.World.Pickups
	for i := range pickups {
		if p := &pickups[i]; p.HasRelic && p.Delay == 0 && p.VisibleTo&ctx.chestTakers() != 0 {
			pointer{pos: p.Pos, icon: "pickup/chest", color: canvas.Gold}.draw(ctx, layout)
			return
		}
	}
}

// outOfViewAreas is what a very wide window shows to either side of the view, where no creature is drawn.
func outOfViewAreas(ctx context) []image.Rectangle {
	window, camera := ctx.Canvas.Bounds(), ctx.cameraView()
	center, half := ctx.canvasToWorld(canvas.Center(window)), fixed.Vec{X: ctx.View.World.Rules.Camera.Width.Mul(camera.Zoom) / 2}
	left, right := window, window
	left.Max.X, right.Min.X = ctx.worldToCanvas(center.Sub(half)).X, ctx.worldToCanvas(center.Add(half)).X
	return []image.Rectangle{left, right}
}

// pointer is a badge at the edge of the window, with an arrow and the distance to its target.
type pointer struct {
	pos         fixed.Vec
	icon        string
	color, tint color.RGBA
	note        string        // shown after the distance
	seats       world.SeatSet // whose shapes it shows. Several take the place of the icon.
}

func (p pointer) draw(ctx context, layout *pointerLayout, occluders ...image.Rectangle) {
	box, angle, hidden := layout.placePointer(ctx.worldToCanvas(p.pos), occluders...)
	if !hidden {
		return
	}
	c, center := ctx.Canvas, canvas.Center(box)
	c.DrawSpriteWith(box.Add(polarToPoint(angle, 14)), canvas.SpriteOptions{Name: "mark/arrow", Tint: p.color, Rotation: angle})
	c.DrawRaisedTile(canvas.BoxAround(center, 18, 18), canvas.Fade(canvas.Dark, 0.85), p.color)
	if p.seats.Count() <= 1 {
		c.DrawSpriteWith(canvas.BoxAround(center, 18, 18), canvas.SpriteOptions{Name: p.icon, Tint: p.tint})
	}
	drawPointerShapes(ctx, canvas.BoxAround(center, 18, 18), p.seats)

	caption := image.Pt(0, 14)
	if math.Sin(angle) > 0.5 { // the arrow is underneath
		caption.Y = -caption.Y
	}
	label := i18n.T("hud.metres", distanceInMeters(ctx.View.World, p.pos.Sub(ctx.cameraCenter())))
	if p.note != "" {
		label = i18n.List(label, p.note)
	}
	line := canvas.BoxAround(center.Add(caption), c.TextWidth(canvas.Body, label), canvas.LineHeight)
	c.AllowTextOverlap(func() { c.DrawText(canvas.ClampBox(line, layout.window), canvas.Body.WithColor(canvas.Bright), label) })
}

// pointerSize is the size of one pointer: a badge, its distance and an arrow.
const pointerSize = 36

// pointerLayout places pointers along the edge of the window, toward things beyond it.
type pointerLayout struct {
	window   image.Rectangle
	panels   []image.Rectangle // pointers stop short of these
	columns  []image.Rectangle // these reach far into the field, so pointers move along the edge to avoid them
	pointers []image.Rectangle // they avoid each other in the same way
	cardArea image.Rectangle   // a pointer just above the cards would be at the hero's feet, so it goes to a side
}

// placePointer is the box for a pointer at a target, and its direction. It reports false if the
// target is in view, and behind none of the occluders.
func (l *pointerLayout) placePointer(target image.Point, occluders ...image.Rectangle) (box image.Rectangle, angle float64, hidden bool) {
	const spacing, maxTries = pointerSize * 0.85, 25
	if target.In(l.window) && !slices.ContainsFunc(occluders, target.In) {
		return box, 0, false
	}
	offset := target.Sub(canvas.Center(l.window))
	angle = math.Atan2(float64(offset.Y), float64(offset.X))
	distance := math.Hypot(float64(offset.X), float64(offset.Y))
	box, reach := l.outermostClearBox(angle, distance)
	reach = max(reach, float64(l.window.Dy()/2-pointerSize)) // with a small radius, each step would be too wide an angle and skip the nearest gap
	for try := 1; try < maxTries && l.isBlocked(box); try++ {
		steps := (try + 1) / 2 * (1 - try%2*2) // -1, 1, -2, 2, …
		box, _ = l.outermostClearBox(angle+math.Atan2(spacing*float64(steps), reach), distance)
	}
	if box.Overlaps(l.cardArea) {
		box = l.sideBox(offset.X < 0)
	}
	l.pointers = append(l.pointers, box.Inset(8))
	return box, angle, true
}

// isBlocked reports whether a box is on another pointer or a column, or has been pushed so far in as to hide the hero.
func (l *pointerLayout) isBlocked(box image.Rectangle) bool {
	return slices.ContainsFunc(l.pointers, box.Overlaps) || slices.ContainsFunc(l.columns, box.Overlaps) ||
		box.Overlaps(heroBox(l.window).Inset(-pointerSize/2))
}

// sideBox is the lowest free box above the cards, at one side of the window.
func (l *pointerLayout) sideBox(left bool) image.Rectangle {
	box := canvas.Box(l.window.Max.X-margin-pointerSize, l.cardArea.Min.Y-pointerSize, pointerSize, pointerSize)
	if left {
		box = box.Sub(image.Pt(box.Min.X-margin, 0))
	}
	for slices.ContainsFunc(l.pointers, box.Overlaps) {
		box = box.Sub(image.Pt(0, margin))
	}
	return box
}

// outermostClearBox moves out from the middle of the window along an angle, up to a limit. It returns the last box that
// is clear of the panels, and its distance.
func (l *pointerLayout) outermostClearBox(angle, limit float64) (image.Rectangle, float64) {
	const stride = 2
	sine, cosine := math.Sincos(angle)
	area := l.window.Inset(pointerSize/2 + margin).Size().Div(2)
	for reach := min(limit, float64(area.X)/math.Abs(cosine), float64(area.Y)/math.Abs(sine)); ; reach -= stride {
		box := canvas.BoxAround(canvas.Center(l.window).Add(polarToPoint(angle, reach)), pointerSize, pointerSize)
		if reach < stride || !slices.ContainsFunc(l.panels, box.Overlaps) {
			return box, reach
		}
	}
}

func polarToPoint(angle, length float64) image.Point {
	sine, cosine := math.Sincos(angle)
	return image.Pt(int(math.Round(cosine*length)), int(math.Round(sine*length)))
}
