from engine.base.memo import Memo, by_identity


def test_a_memo_keeps_the_latest_keys_even_if_they_cannot_be_hashed():
    memo, made = Memo(2), []
    for key in (["a"], ["b"], ["a"], ["c"], ["a"]):
        assert memo.get(key, lambda key=key: made.append(key) or key[0]) == key[0]
    assert made == [["a"], ["b"], ["c"], ["a"]]


def test_by_identity_tells_equal_objects_and_other_arguments_apart():
    wrapped = by_identity(lambda subject, *others: [subject, *others])
    one, twin = {}, {}
    assert wrapped(one, 1) is wrapped(one, 1)
    assert wrapped(one, 2) == [{}, 2]
    assert wrapped(twin, 1)[0] is twin
    assert [wrapped([number]) for number in range(50)] == [[[number]] for number in range(50)]
