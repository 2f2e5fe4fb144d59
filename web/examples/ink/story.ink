// The story owns the words and the choices. The world owns what people know.
EXTERNAL ask(person, expression)
EXTERNAL deed(verb, receiver)
EXTERNAL go(place)
EXTERNAL wait(minutes)

-> mill

=== mill ===
~ go("mill")
A ham hangs from the mill's rafters. Bo, the miller's boy, is watching you over a sack.
* [Take the ham]
    ~ deed("steal", "miller")
    You tuck it under your coat and stroll out.
* [Leave it be]
    You nod to Bo, and leave with empty hands.
- ~ wait(1200)
-> inn

=== inn ===
~ go("inn")
That evening you push open the door of the inn.
{ask("ines", "blames.steal"):
    Ines puts down her jug. "Bo's told me all about the ham. You'll not drink here."
- else:
    Ines fills a mug. "Sit down, stranger."
}
{not ask("ines", "thinks.well_is_safe"):
    "And keep off the well water," she adds. "It's gone bad."
}
-> END
