package home

import (
	"errors"
	"slices"

	"altair/game/world"
)

const (
	// A voice's volume, in percent.
	UsualVolume, loudestVolume = 100, 200

	mostVolumes = 256
)

// Volume is how a player has chosen to hear another machine. Muting keeps the percentage.
type Volume struct {
	Percent int  `toml:"percent"`
	Muted   bool `toml:"muted,omitempty"`
}

// VolumeOf is the usual volume unless one was chosen. A nil Player has chosen none.
func (p *Player) VolumeOf(machine world.Key) (volume Volume, chosen bool) {
	if p != nil {
		all := p.current().Voices
		if i := all.index(publicKey(machine)); i >= 0 {
			return all[i].Volume, true
		}
	}
	return Volume{Percent: UsualVolume}, false
}

// SetVolume remembers a choice, and forgets the oldest if there are too many.
func (p *Player) SetVolume(machine world.Key, volume Volume) {
	volume.Percent = min(max(volume.Percent, 0), loudestVolume)
	p.change(func(own *saved) {
		all := slices.DeleteFunc(slices.Clone(own.Voices), func(v keyedVolume) bool { return v.Key == publicKey(machine) })
		all = append(all, keyedVolume{publicKey(machine), volume})
		if latest := all[max(0, len(all)-mostVolumes):]; latest.check() == nil {
			own.Voices = latest
		}
	})
}

// volumeList has the latest choice last. Like a friendList, it is never changed in place.
type volumeList []keyedVolume

type keyedVolume struct {
	Key publicKey `toml:"key"`
	Volume
}

func (l volumeList) index(key publicKey) int {
	return slices.IndexFunc(l, func(v keyedVolume) bool { return v.Key == key })
}

func (l volumeList) check() error {
	if len(l) > mostVolumes {
		return errors.New("it has the volumes of too many voices")
	}
	for i, v := range l {
		if v.Key == (publicKey{}) || l.index(v.Key) != i {
			return errors.New("a voice's key is missing or repeated")
		}
		if v.Percent < 0 || v.Percent > loudestVolume {
			return errors.New("a voice's volume is out of range")
		}
	}
	return nil
}
