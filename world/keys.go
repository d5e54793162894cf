package world

import "strings"

// keyNames is LÖVE's KeyConstant list, and the mouse buttons.
const keyNames = `a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9
space ! " # $ % & ' ( ) * + , - . / : ; < = > ? @ [ \ ] ^ _ ` + "`" + `
kp0 kp1 kp2 kp3 kp4 kp5 kp6 kp7 kp8 kp9 kp. kp, kp/ kp* kp- kp+ kpenter kp=
up down right left home end pageup pagedown insert backspace tab clear return delete
f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24
numlock capslock scrolllock rshift lshift rctrl lctrl ralt lalt rgui lgui mode
www mail calculator computer appsearch apphome appback appforward apprefresh appbookmarks
pause escape help printscreen sysreq menu application power currencyunit undo
mouse1 mouse2 mouse3`

// Keys returns the name of every key and mouse button.
func Keys() []string { return strings.Fields(keyNames) }
