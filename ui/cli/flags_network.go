package cli

import (
	"errors"
	"time"

	"altair/net/rtc"
	"altair/net/serverlist"
	"altair/ui/internal/config"
)

// serviceFlags say how machines find each other.
type serviceFlags struct {
	Broker []string `sep:"none" xor:"broker" placeholder:"URL" help:"MQTT broker, as tcp://h:1883 or wss://h/mqtt. May repeat. Any --broker, --stun or --turn replaces all built-in services."`
	STUN   []string `sep:"none" xor:"stun" placeholder:"URL" help:"STUN server, as stun:h:3478. May repeat."`
	TURN   []string `sep:"none" xor:"turn" placeholder:"URL" help:"TURN relay, as turn:user:password@h:3478. May repeat."`
	LAN    bool     `xor:"broker,stun,turn" help:"Use no internet service at all."`
}

func (f *serviceFlags) Validate() error { return f.flagServices().Validate() }

func (f *serviceFlags) flagServices() serverlist.Services {
	return serverlist.Services{Brokers: f.Broker, STUN: f.STUN, TURN: f.TURN}
}

// effectiveServices is the settings' services, unless a flag replaces them.
func (f *serviceFlags) effectiveServices(settings config.Settings) serverlist.Services {
	if f.LAN || len(f.Broker)+len(f.STUN)+len(f.TURN) > 0 {
		return f.flagServices()
	}
	return settings.Services()
}

// networkFlags also say how bad the link between machines is.
type networkFlags struct {
	serviceFlags
	Lag    time.Duration `placeholder:"80ms" help:"Add this to the round trip of this player's packets."`
	Jitter time.Duration `placeholder:"20ms" help:"Spread the added round trip by this much."`
	Loss   float64       `placeholder:"PERCENT" help:"Lose this share of packets each way."`
}

func (f *networkFlags) Validate() error {
	if f.Lag < 0 || f.Jitter < 0 {
		return errors.New("--lag and --jitter cannot be negative")
	}
	if isPercent := f.Loss >= 0 && f.Loss <= 100; !isPercent {
		return errors.New("--loss must be from 0 to 100")
	}
	return f.serviceFlags.Validate()
}

func (f *networkFlags) rtcConfig(settings config.Settings) rtc.Config {
	return rtc.Config{
		Services:   f.effectiveServices(settings),
		Impairment: rtc.Impairment{Lag: f.Lag, Jitter: f.Jitter, LossPercent: f.Loss},
	}
}
