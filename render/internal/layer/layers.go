package layer

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/atlas"
	"altair/render/internal/paint"
)

// Layers are what a frame is drawn on, from bottom to top. The night dims only those below Danger.
//
// Shapes on Floor, Air and Danger are drawn one cell to an art pixel, which makes pixel art of them.
// On Air and Danger, sprites lie over all of the layer's shapes.
type Layers struct {
	Floor   *paint.Canvas // flat scenery and friendly pools
	Shadows *paint.Canvas
	Bodies  *paint.Canvas // pickups, then creatures and tall scenery
	Air     *paint.Canvas // friendly shots
	Danger  *paint.Canvas // hostile telegraphs and shots
	Marks   *paint.Canvas // numbers, pings and heroes' outlines

	lamps *paint.Canvas

	// The panes share one sheet, so that one draw call fills them all.
	floor, air, danger, light *paint.Pane
	sheet                     *ebiten.Image
	enlarged                  *paint.Batch
}

func newLayers(a *atlas.Atlas, camera *paint.Camera, danger *paint.Color) Layers {
	l := Layers{
		floor: paint.NewPane(paint.ArtPixel), air: paint.NewPane(paint.ArtPixel), danger: paint.NewPane(paint.ArtPixel),
		light: paint.NewPane(lightCell), enlarged: paint.NewBatch(camera),
	}
	whole := func(b *paint.Batch) *paint.Canvas { return paint.NewCanvas(a, b, b, danger) }
	l.Floor, l.lamps = whole(l.floor.Batch), whole(l.light.Batch)
	l.Shadows, l.Bodies, l.Marks = whole(paint.NewBatch(camera)), whole(paint.NewBatch(camera)), whole(paint.NewBatch(camera))
	l.Air = paint.NewCanvas(a, l.air.Batch, paint.NewBatch(camera), danger)
	l.Danger = paint.NewCanvas(a, l.danger.Batch, paint.NewBatch(camera), danger)
	return l
}

func (l *Layers) panes() [4]*paint.Pane { return [...]*paint.Pane{l.floor, l.air, l.danger, l.light} }

// Soil is the picture beneath the floor, which the ground must cover on every frame.
func (l *Layers) Soil() *paint.Pane { return l.floor }

func (l *Layers) begin(view *paint.Camera) {
	if l.sheet == nil || l.floor.Image.Bounds().Size() != l.floor.Size(view) {
		l.cutSheet(view)
	}
	l.sheet.SubImage(image.Rectangle{Max: l.floor.Size(view).Mul(2)}).(*ebiten.Image).Clear()
	for _, pane := range l.panes() {
		pane.Aim(view)
	}
}

func (l *Layers) cutSheet(view *paint.Camera) {
	slot := l.floor.Size(view)
	// A couch's view changes size on every frame, and must not need a new texture on each.
	const step = 128
	if size := slot.Add(image.Pt(step-1, step-1)).Div(step).Mul(2 * step); l.sheet == nil || l.sheet.Bounds().Size() != size {
		if l.sheet != nil {
			l.sheet.Deallocate()
		}
		l.sheet = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	for i, pane := range l.panes() {
		place := image.Rectangle{Max: pane.Size(view)}.Add(image.Pt(i%2*slot.X, i/2*slot.Y))
		pane.Image = l.sheet.SubImage(place).(*ebiten.Image)
	}
}

// Present puts the layers on the screen, and empties them. Neighbours that share a texture and a
// blend make one draw call.
func (s *Stage) Present(screen *ebiten.Image) {
	art, over, filter := s.Atlas.Image(), ebiten.BlendSourceOver, ebiten.FilterNearest
	for _, pane := range s.panes() {
		pane.Flush(pane.Image, art, filter, over)
	}
	if paint.Fraction(s.Camera.Scale*paint.ArtPixel) != 0 {
		filter = ebiten.FilterPixelated // dearer, but keeps art pixels even where they do not fit the screen's
	}
	enlarge := func(pane *paint.Pane, tint paint.Color, filter ebiten.Filter, blend ebiten.Blend) {
		pane.Show(s.enlarged, tint)
		s.enlarged.Flush(screen, s.sheet, filter, blend)
	}
	enlarge(s.floor, paint.White, filter, ebiten.BlendCopy)
	s.Shadows.Sprites.Flush(screen, art, filter, over)
	s.Bodies.Sprites.Flush(screen, art, filter, over)
	enlarge(s.air, paint.Of(s.Palette.Filter()), filter, over)
	s.Air.Sprites.Flush(screen, art, filter, over)
	enlarge(s.light, paint.White, ebiten.FilterNearest, doubleMultiply)
	s.layDusk()
	enlarge(s.danger, paint.White, filter, over)
	s.Danger.Sprites.Flush(screen, art, filter, over)
	s.Marks.Sprites.Flush(screen, art, filter, over)
}
