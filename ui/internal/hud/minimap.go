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

// minimap maps the area around a position onto a box.
type minimap struct {
	box    image.Rectangle
	center fixed.Vec
	radius fixed.Num
}

func (m minimap) project(pos fixed.Vec) image.Point {
	offset := pos.Sub(m.center)
	along := func(distance fixed.Num) int { return int((distance + m.radius).Div(2*m.radius).Float() * minimapSize) }
	return m.box.Min.Add(image.Pt(along(offset.X), along(offset.Y)))
}

// markerBox is the box for a marker. One that is out of range stays at the edge.
func (m minimap) markerBox(pos fixed.Vec, size int) image.Rectangle {
	return canvas.ClampBox(canvas.BoxAround(m.project(pos), size, size), m.box)
}

func drawMinimap(ctx context, f *frame) {
	c, w, box := ctx.Canvas, ctx.View.World, minimapBox(ctx.Canvas.Bounds())
	switch {
	case w.TileMap() != nil:
		m := newTileMinimap(w.TileMap(), tileMinimapArea(c.Bounds()))
		drawTileMinimap(ctx, m)
		box = m.box
	case isCompact(c.Bounds()):
		return
	default:
		drawOpenMinimap(ctx)
	}
	f.panels, f.keepClear = append(f.panels, box), append(f.keepClear, box.Inset(-14))
	if ctx.Online && w.HumanSeats().Count() > 1 && !isCompact(c.Bounds()) {
		widget.LinkIndicator{Quality: ctx.Status.Quality}.Draw(c, linkIndicatorBox(c.Bounds()))
	}
}

func drawOpenMinimap(ctx context) {
	c, w := ctx.Canvas, ctx.View.World
	camera := ctx.cameraView()
	m := minimap{minimapBox(c.Bounds()), camera.Center, w.Rules.Camera.MinimapRadius}
	c.Fill(m.box, canvas.Fade(assets.Moss[0], 0.9))
	c.Fill(canvas.Centered(m.box, minimapSize, 1), assets.Moss[1])
	c.Fill(canvas.Centered(m.box, 1, minimapSize), assets.Moss[1])
	drawMinimapBorder(c, m.box)
	sight := fixed.Vec{X: w.Rules.Camera.Width.Mul(camera.Zoom) / 2, Y: w.Rules.Camera.Height.Mul(camera.Zoom) / 2}
	c.DrawOutline(image.Rectangle{m.project(m.center.Sub(sight)), m.project(m.center.Add(sight))}.Intersect(m.box), assets.Moss[2])
	m.drawHeatmap(c, w)
	drawMinimapMarkers(ctx, m.markerBox)
}

func drawMinimapBorder(c *canvas.Canvas, box image.Rectangle) {
	c.DrawOutline(box.Inset(-1), assets.Night[3])
	c.DrawOutline(box.Inset(-2), canvas.Dark)
	c.DrawCorners(box.Inset(-1), canvas.Amber)
}

// drawMinimapMarkers marks the bosses, and the team and its pings.
func drawMinimapMarkers(ctx context, markerBox func(pos fixed.Vec, size int) image.Rectangle) {
	c, w := ctx.Canvas, ctx.View.World
	for _, boss := range activeBosses(w) {
		c.DrawSprite(markerBox(boss.Pos, widget.GlyphSize), "glyph/skull")
	}
	for id, ping := range teamPings(w, ctx.Seat) {
		c.DrawOutline(markerBox(ping.Pos, 5+2*int(2.9*c.Pulse(fixed.Second/2))), pingColor(c, w, id, ping))
	}
	for _, seats := range [...]world.SeatSet{^ctx.Seat.AsSet(), ctx.Seat.AsSet()} { // the player's own dot is on top
		for id := range (seats & w.SeatsOnMap() & w.TeamSeats(ctx.Seat)).All() {
			dot, border := markerBox(ctx.View.HeroPos(id), 5), canvas.Bright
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

// tileMinimap is the minimap of a tile map. It shows all of it, at a whole number of units per tile.
type tileMinimap struct {
	*tilemap.Map
	box      image.Rectangle
	tileSize int
}

// newTileMinimap puts the minimap at the top right of an area.
func newTileMinimap(m *tilemap.Map, area image.Rectangle) tileMinimap {
	tile := max(min(area.Dx()/int(m.Columns), area.Dy()/int(m.Rows)), 1)
	width := tile * int(m.Columns)
	return tileMinimap{m, canvas.Box(area.Max.X-width, area.Min.Y, width, tile*int(m.Rows)), tile}
}

func (m tileMinimap) markerBox(pos fixed.Vec, size int) image.Rectangle {
	offset, scale := pos.Sub(m.CellCorner(tilemap.Cell{})), float64(m.tileSize)/tilemap.TileSize.Float()
	at := m.box.Min.Add(image.Pt(int(offset.X.Float()*scale), int(offset.Y.Float()*scale)))
	return canvas.ClampBox(canvas.BoxAround(at, size, size), m.box)
}

func drawTileMinimap(ctx context, m tileMinimap) {
	c, w := ctx.Canvas, ctx.View.World
	c.Fill(m.box, canvas.Fade(assets.Night[1], 0.85))
	m.drawWalls(c)
	drawMinimapBorder(c, m.box)
	for i := range m.PickupSpots {
		if spot := &m.PickupSpots[i]; w.IsSpotEnabled(spot) {
			m.drawPickupSpot(c, spot, w.IsSpotReady(i))
		}
	}
	if w.Mode().HasCrystal() {
		c.DrawSprite(m.markerBox(m.Crystals[0], 1), "glyph/crystal")
	}
	for e := range aiming.VisibleEnemies(w) {
		c.Fill(m.markerBox(e.Pos, 2), canvas.Bad)
	}
	drawMinimapMarkers(ctx, m.markerBox)
}

// drawWalls fills each run of solid tiles at once.
func (m tileMinimap) drawWalls(c *canvas.Canvas) {
	for y := range m.Rows {
		run := 0
		for x := range m.Columns + 1 {
			if x < m.Columns && m.IsSolid(tilemap.Cell{X: x, Y: y}) {
				run++
			} else if run > 0 {
				c.Fill(canvas.Box((int(x)-run)*m.tileSize, int(y)*m.tileSize, run*m.tileSize, m.tileSize).Add(m.box.Min), canvas.Faint)
				run = 0
			}
		}
	}
}

// drawPickupSpot draws an orb round and a weapon square, both dimmed until they respawn.
func (m tileMinimap) drawPickupSpot(c *canvas.Canvas, spot *tilemap.PickupSpot, ready bool) {
	opacity := 0.25
	if ready {
		opacity = 1
	}
	if spot.IsOrb {
		c.DrawOutline(m.markerBox(spot.Pos, 3), canvas.Fade(canvas.Good, opacity))
	} else {
		c.Fill(m.markerBox(spot.Pos, m.tileSize), canvas.Fade(canvas.Gold, opacity))
	}
}
