package hud

import (
	"image"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/aiming"
	"altair/ui/internal/widget"
)

const (
	heatCell     = 3 // in units
	heatCells    = minimapSize / heatCell
	maxHeatCount = 6 // enemies in a cell
)

// minimap maps a part of the world onto a box.
type minimap struct {
	box    image.Rectangle
	corner fixed.Vec // the position at the box's top left
	scale  float64   // units per world pixel
}

// newOpenMinimap shows the area around a position.
func newOpenMinimap(box image.Rectangle, center fixed.Vec, radius fixed.Num) minimap {
	return minimap{box, center.Sub(fixed.Vec{X: radius, Y: radius}), minimapSize / (2 * radius.Float())}
}

// newTileMinimap shows a whole tile map at the top right of an area, at a whole number of units per tile.
func newTileMinimap(tiles *tilemap.Map, area image.Rectangle) minimap {
	size := max(min(area.Dx()/int(tiles.Columns), area.Dy()/int(tiles.Rows)), 1)
	width := size * int(tiles.Columns)
	box := canvas.Box(area.Max.X-width, area.Min.Y, width, size*int(tiles.Rows))
	return minimap{box, tiles.CellCorner(tilemap.Cell{}), float64(size) / tilemap.TileSize.Float()}
}

func (m minimap) project(pos fixed.Vec) image.Point {
	offset := pos.Sub(m.corner)
	return m.box.Min.Add(image.Pt(int(offset.X.Float()*m.scale), int(offset.Y.Float()*m.scale)))
}

// markerBox is the box for a marker. One that is out of range stays at the edge.
func (m minimap) markerBox(pos fixed.Vec, size int) image.Rectangle {
	return canvas.ClampBox(canvas.BoxAround(m.project(pos), size, size), m.box)
}

// minimapPanel is the element that draws the minimap.
type minimapPanel struct{ terrain minimapTerrain }

func (*minimapPanel) update(context, *tick) {}

func (p *minimapPanel) draw(ctx context, f *drawSpace) {
	c, w := ctx.Canvas, ctx.View.World
	var m minimap
	switch {
	case w.TileMap() != nil:
		m = newTileMinimap(w.TileMap(), tileMinimapArea(c.Bounds()))
		m.drawTileMap(c, w)
	case isCompact(c.Bounds()) || ctx.isFenced():
		return
	default:
		m = newOpenMinimap(minimapBox(c.Bounds()), ctx.cameraView().Center, w.Rules.Camera.MinimapRadius)
		m.drawOpenMap(ctx, &p.terrain)
	}
	m.drawMarkers(ctx)
	f.panels, f.keepClear = append(f.panels, m.box), append(f.keepClear, m.box.Inset(-14))
	if ctx.Online && w.HumanSeats().Count() > 1 && !isCompact(c.Bounds()) {
		widget.LinkIndicator{Quality: ctx.Status.Quality}.Draw(c, linkIndicatorBox(c.Bounds()))
	}
}

func (m minimap) drawOpenMap(ctx context, terrain *minimapTerrain) {
	c, w, camera := ctx.Canvas, ctx.View.World, ctx.cameraView()
	c.Fill(m.box, canvas.Fade(ctx.Scene.MinimapBackground(w), 0.9))
	c.FillEach(terrain.boxes(m, w, ctx.Scene.MinimapColor))
	c.Fill(canvas.Centered(m.box, minimapSize, 1), canvas.Fade(canvas.Bright, 0.08))
	c.Fill(canvas.Centered(m.box, 1, minimapSize), canvas.Fade(canvas.Bright, 0.08))
	drawMinimapBorder(c, m.box)
	sight := fixed.Vec{X: w.Rules.Camera.Width.Mul(camera.Zoom) / 2, Y: w.Rules.Camera.Height.Mul(camera.Zoom) / 2}
	view := image.Rectangle{m.project(camera.Center.Sub(sight)), m.project(camera.Center.Add(sight))}
	c.DrawOutline(view.Intersect(m.box), canvas.Fade(canvas.Bright, 0.3))
	m.drawHeatmap(c, w)
}

func drawMinimapBorder(c *canvas.Canvas, box image.Rectangle) {
	c.DrawOutline(box.Inset(-1), assets.Night[3])
	c.DrawOutline(box.Inset(-2), canvas.Dark)
	c.DrawCorners(box.Inset(-1), canvas.Amber)
}

// drawMarkers marks the events, elites and bosses, and the team and its pings.
func (m minimap) drawMarkers(ctx context) {
	c, w := ctx.Canvas, ctx.View.World
	m.drawElites(c, w)
	m.drawStageEvents(ctx)
	m.drawShelter(ctx)
	m.drawWisps(ctx)
	for _, boss := range activeBosses(w) {
		c.DrawSprite(m.markerBox(boss.Pos, widget.GlyphSize), "glyph/skull")
	}
	for id, ping := range teamPings(w, ctx.Seat) {
		c.DrawOutline(m.markerBox(ping.Pos, 5+2*int(2.9*c.Pulse(fixed.Second/2))), pingColor(c, w, id, ping))
	}
	m.drawTeam(ctx)
}

// drawWisps marks each wisp with a diamond, so that it is not taken for a hero.
func (m minimap) drawWisps(ctx context) {
	c, w := ctx.Canvas, ctx.View.World
	for id := range w.WispSeats().All() {
		if !w.Heroes[id].Wisp.IsFollowing {
			center := canvas.Center(m.markerBox(ctx.View.HeroPos(id), 7))
			drawDiamond(c, center, 3, widget.HeroColor(c, w, id))
		}
	}
}

func (m minimap) drawTeam(ctx context) {
	c, w := ctx.Canvas, ctx.View.World
	for _, seats := range [...]world.SeatSet{^ctx.Seat.AsSet(), ctx.Seat.AsSet()} { // the player's own dot is on top
		for id := range (seats & w.SeatsOnMap() & w.TeamSeats(ctx.Seat)).All() {
			if ctx.hasLargeParty() && id != ctx.Seat {
				m.drawSeatShape(ctx, id)
				continue
			}
			dot, border := m.markerBox(ctx.View.HeroPos(id), 5), canvas.Bright
			if w.Heroes[id].Downed() {
				border = canvas.Mix(canvas.Dark, canvas.Bad, c.Pulse(fixed.Second/2))
			} else if w.Mode().HasOpponents() && id != ctx.Seat {
				border = canvas.Dark // since the whole team has one colour
			}
			c.DrawOutline(dot, border)
			c.Fill(dot.Inset(1), widget.HeroColor(c, w, id))
		}
	}
}

// enemyDensity counts the enemies in each cell.
func (m minimap) enemyDensity(w *world.World) (heat [heatCells][heatCells]int) {
	for e := range aiming.VisibleEnemies(w) {
		if at := m.project(e.Pos); at.In(m.box) {
			cell := at.Sub(m.box.Min).Div(heatCell)
			heat[cell.Y][cell.X]++
		}
	}
	return heat
}

func (m minimap) drawHeatmap(c *canvas.Canvas, w *world.World) {
	heat := m.enemyDensity(w)
	for y := range heat {
		for x, count := range heat[y] {
			if count > 0 {
				fraction := min(float64(count)/maxHeatCount, 1)
				clr := canvas.Fade(canvas.Mix(assets.Blood[1], assets.Ember[0], fraction*fraction), 0.6+0.4*fraction)
				c.Fill(canvas.Box(x*heatCell, y*heatCell, heatCell, heatCell).Add(m.box.Min), clr)
			}
		}
	}
}

func (m minimap) drawTileMap(c *canvas.Canvas, w *world.World) {
	tiles := w.TileMap()
	tileSize := m.box.Dx() / int(tiles.Columns)
	c.Fill(m.box, canvas.Fade(assets.Night[1], 0.85))
	m.drawWalls(c, tiles, tileSize)
	drawMinimapBorder(c, m.box)
	for i := range tiles.PickupSpots {
		spot, opacity := &tiles.PickupSpots[i], 1.0
		if !w.IsPickupSpotReady(i) { // dimmed until it respawns
			opacity = 0.25
		}
		switch {
		case !w.IsPickupSpotEnabled(spot):
		case spot.IsOrb:
			c.DrawOutline(m.markerBox(spot.Pos, 3), canvas.Fade(canvas.Good, opacity))
		default:
			c.Fill(m.markerBox(spot.Pos, tileSize), canvas.Fade(canvas.Gold, opacity))
		}
	}
	if w.Mode().HasCrystal() {
		c.DrawSprite(m.markerBox(tiles.Crystals[0], 1), "glyph/crystal")
	}
	for e := range aiming.VisibleEnemies(w) {
		c.Fill(m.markerBox(e.Pos, 2), canvas.Bad)
	}
}

// drawWalls fills each run of solid tiles at once.
func (m minimap) drawWalls(c *canvas.Canvas, tiles *tilemap.Map, tileSize int) {
	for y := range tiles.Rows {
		run := 0
		for x := range tiles.Columns + 1 {
			if x < tiles.Columns && tiles.IsSolid(tilemap.Cell{X: x, Y: y}) {
				run++
			} else if run > 0 {
				c.Fill(canvas.Box((int(x)-run)*tileSize, int(y)*tileSize, run*tileSize, tileSize).Add(m.box.Min), canvas.Faint)
				run = 0
			}
		}
	}
}
