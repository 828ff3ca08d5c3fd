// Package atlas packs every sprite on one image, so that a whole scene is a few draw calls.
package atlas

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
)

// These sprites are generated, because they need more than the palette's colours.
const (
	Solid = "solid" // plain white
	Glow  = "glow"  // white that fades from the centre to nothing
)

// Atlas holds the built-in sprites by name.
type Atlas struct {
	image   *ebiten.Image
	sprites map[string]*Sprite
	frames  map[string][]*ebiten.Image
	pixel   *ebiten.Image
}

// Sprite is the position of a picture or an animation on the atlas.
type Sprite struct {
	Frames []Frame
	Size   image.Point
	// OpaqueBounds is the visible part of the first frame. Some sprites have margins for a swung weapon.
	OpaqueBounds image.Rectangle
}

// Frame is one picture and the white masks made from it.
type Frame struct {
	Art        image.Rectangle
	Silhouette image.Rectangle
	Outline    image.Rectangle // a pixel larger on each side
	DangerMask image.Rectangle // the pixels in the danger colour, for a palette to recolour; usually empty
}

func Load() (*Atlas, error) {
	sources, err := assets.Sprites()
	if err != nil {
		return nil, fmt.Errorf("atlas: %w", err)
	}
	sheet, sprites := packSprites(append(sources, solidSprite(), glowSprite()))
	a := &Atlas{image: ebiten.NewImageFromImage(sheet), sprites: sprites, frames: map[string][]*ebiten.Image{}}
	for name, sprite := range sprites {
		for _, frame := range sprite.Frames {
			a.frames[name] = append(a.frames[name], a.subImage(frame.Art))
		}
	}
	a.pixel = a.subImage(sprites[Solid].Frames[0].Art.Inset(1))
	return a, nil
}

func (a *Atlas) subImage(r image.Rectangle) *ebiten.Image { return a.image.SubImage(r).(*ebiten.Image) }

// Frames is a sprite's pictures, or nil if there is none of that name.
func (a *Atlas) Frames(name string) []*ebiten.Image { return a.frames[name] }

// Pixel is one white pixel, for rectangles.
func (a *Atlas) Pixel() *ebiten.Image { return a.pixel }

// Image is the whole atlas, for callers that batch their own vertices.
func (a *Atlas) Image() *ebiten.Image { return a.image }

// Sprite returns the first of the names that exists, or nil.
func (a *Atlas) Sprite(names ...string) *Sprite {
	for _, name := range names {
		if sprite := a.sprites[name]; sprite != nil {
			return sprite
		}
	}
	return nil
}
