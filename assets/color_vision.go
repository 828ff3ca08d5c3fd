package assets

import "image/color"

// Palette is a set of the colours that carry meaning, for one kind of colour vision.
type Palette uint8

const (
	Standard Palette = iota
	RedGreen
	BlueYellow
)

// PaletteKeys are the palettes' names in the settings.
var PaletteKeys = [...]string{Standard: "standard", RedGreen: "red-green", BlueYellow: "blue-yellow"}

// Where a hue is lost, lightness tells the seats apart instead. The first four lie farthest apart.
var palettes = [len(PaletteKeys)]struct {
	danger color.RGBA
	filter color.RGBA
	teams  [2]color.RGBA
	seats  [len(standardSeatColors)]color.RGBA
}{
	Standard: {Danger, White, [...]color.RGBA{standardSeatColors[1], standardSeatColors[0]}, standardSeatColors},
	RedGreen: {rgb(0xffee00), rgb(0x94a8ff), [...]color.RGBA{rgb(0xf0562a), rgb(0x4a9eff)}, [...]color.RGBA{
		rgb(0x4f68f9), rgb(0xd95e2f), rgb(0xbcffd6), rgb(0xd4b4ff),
		rgb(0x717d7b), rgb(0xf6fd93), rgb(0x8c60b4), rgb(0xadc17e),
	}},
	BlueYellow: {rgb(0xff2a55), rgb(0x9cf0ff), [...]color.RGBA{rgb(0xff9a70), rgb(0x3aa8ff)}, [...]color.RGBA{
		rgb(0x4969ff), rgb(0xffa462), rgb(0x3bff98), rgb(0xffffda),
		rgb(0x7b7047), rgb(0xf918f4), rgb(0x86c738), rgb(0xc761fa),
	}},
}

// SeatColor is the colour of a seat, counted from 0.
func (p Palette) SeatColor(seat int) color.RGBA { return palettes[p].seats[seat] }

// TeamColor is the colour of Red, which is team 0, or of Blue.
func (p Palette) TeamColor(team int) color.RGBA {
	return palettes[p].teams[team%len(palettes[p].teams)]
}

// FriendlyTint tints friendly effects away from the danger colour, where some would be taken for it.
func (p Palette) FriendlyTint() color.RGBA { return palettes[p].filter }

// DangerColor is the colour of hostile shots and telegraphs.
func (p Palette) DangerColor() color.RGBA { return palettes[p].danger }
