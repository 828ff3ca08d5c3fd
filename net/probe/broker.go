package probe

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"net"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"altair/data/msg"
	"altair/net/internal/broker"
	"altair/net/invite"
)

const withoutBroker msg.ID = "probe.without_broker"

var errEchoed = errors.New("the message came back")

// testBroker sends the largest message that the game may, on a topic such as a code has.
func testBroker(ctx context.Context, url string) Finding {
	message := make([]byte, invite.MaxSealedSize)
	rand.Read(message)
	topic := "altair/" + hex.EncodeToString(message[:16])
	connection, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	var client *broker.Client
	var subscribed bool
	client = broker.New(broker.Config{
		URL: url, Dial: new(net.Dialer).DialContext, MaxMessage: len(message),
		Ready: func() {
			subscribed = true
			client.Publish(topic, message)
		},
		Routes: map[string]func([]byte){topic: func(heard []byte) {
			if bytes.Equal(heard, message) {
				hangUp(errEchoed)
			}
		}},
	})
	switch err := client.RunOnce(connection); {
	case errors.Is(err, errEchoed):
		return success(Works, "probe.broker_works")
	case subscribed:
		return failure(NoEcho, msg.New("probe.broker_no_echo", withoutBroker), "probe.broker_no_echo_advice")
	case errors.Is(err, packets.ErrorRefusedNotAuthorised), errors.Is(err, packets.ErrorRefusedBadUsernameOrPassword):
		return failure(WrongPassword, msg.New("probe.broker_wrong_password", withoutBroker), "probe.broker_wrong_password_advice")
	default:
		return findingForError(ctx, err, withoutBroker)
	}
}
