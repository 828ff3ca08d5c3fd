package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
)

func setWindowIcon() {
	sprites, _ := assets.Sprites() // the atlas has read them without fault
	for _, sprite := range sprites {
		if sprite.Name == "app-icon" {
			ebiten.SetWindowIcon([]image.Image{sprite.Frames[0]})
		}
	}
}
