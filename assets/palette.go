package assets

import (
	"image/color"
)

// Each colour ramp runs from dark to light.
var (
	Night  = [...]color.RGBA{rgb(0x0b0a14), rgb(0x17152b), rgb(0x272445), rgb(0x3d3a63)}
	Stone  = [...]color.RGBA{rgb(0x5c5a7a), rgb(0x8b88a3), rgb(0xc2bdc7), rgb(0xf2ecdf)}
	Moss   = [...]color.RGBA{rgb(0x14261f), rgb(0x1f3d2c), rgb(0x37613a), rgb(0x6b9440), rgb(0xb5d65a)}
	Earth  = [...]color.RGBA{rgb(0x2e1c1c), rgb(0x52322a), rgb(0x85523a), rgb(0xbf8a5b), rgb(0xf0c49a)}
	Blood  = [...]color.RGBA{rgb(0x4a0f22), rgb(0x8c1a32), rgb(0xd43548), rgb(0xff7a6b)}
	Ember  = [...]color.RGBA{rgb(0xc2561f), rgb(0xf29a2e), rgb(0xffe07a)}
	Arcane = [...]color.RGBA{rgb(0x3f1f66), rgb(0x7338b0), rgb(0xb873f0)}
	Frost  = [...]color.RGBA{rgb(0x1c4470), rgb(0x2f86b8), rgb(0x7adcf0)}
	Teal   = [...]color.RGBA{rgb(0x0c2429), rgb(0x14434a), rgb(0x1f6f6b), rgb(0x3aa593), rgb(0x9be3c8)}
)

var (
	// Danger is reserved for hostile shots and telegraphs, so that it always means "move".
	Danger = rgb(0xff3df0)
	// White is the core of a hostile shot, and the colour of sprites that code tints.
	White = rgb(0xffffff)

	// standardSeatColors tells players apart. Each seat also has a shape, the sprite mark/seat-N, and mark/dot-N on the minimap.
	standardSeatColors = [...]color.RGBA{
		rgb(0x4a9eff), rgb(0xff4a4a), rgb(0x4aff7a), rgb(0xffd84a),
		rgb(0xc87890), rgb(0xf08000), rgb(0x9cecff), rgb(0xfffbd8),
	}
)

// Ramps has the colour ramps by the names that look files use.
var Ramps = map[string][]color.RGBA{
	"night": Night[:], "stone": Stone[:], "moss": Moss[:], "earth": Earth[:],
	"blood": Blood[:], "ember": Ember[:], "arcane": Arcane[:], "frost": Frost[:],
	"teal": Teal[:],
}

// colorsByChar gives each character of a sprite grid its colour.
var colorsByChar = func() map[rune]color.RGBA {
	colors := map[rune]color.RGBA{'.': {}, 'X': Danger, 'W': White}
	for letters, ramp := range map[string][]color.RGBA{
		"0123": Night[:], "4567": Stone[:], "abcde": Moss[:], "fghij": Earth[:],
		"klmn": Blood[:], "opq": Ember[:], "rst": Arcane[:], "uvw": Frost[:],
		"FGHIJ": Teal[:],
	} {
		for step, letter := range letters {
			colors[letter] = ramp[step]
		}
	}
	return colors
}()

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Palette is the set of colours that carry meaning, for one kind of colour vision.
type Palette uint8

const (
	Standard Palette = iota
	RedGreen
	BlueYellow
)

// PaletteKeys are the palettes' names in the settings.
var PaletteKeys = [...]string{Standard: "standard", RedGreen: "red-green", BlueYellow: "blue-yellow"}

// Where hues can't be told apart, seats differ in lightness instead. The first four differ the most.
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

// TeamColor is the colour of team 0 (Red) or team 1 (Blue).
func (p Palette) TeamColor(team int) color.RGBA {
	return palettes[p].teams[team%len(palettes[p].teams)]
}

// FriendlyTint shifts friendly effects away from the danger colour, in palettes where they could be mistaken for it.
func (p Palette) FriendlyTint() color.RGBA { return palettes[p].filter }

// DangerColor is the colour of hostile shots and telegraphs.
func (p Palette) DangerColor() color.RGBA { return palettes[p].danger }
