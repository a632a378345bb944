import type { Wording } from './wording';

export const englishWording: Wording = {
  equivalents: `keep, retain, retention, store, hold, preserve
    keep, stay, remain
    record, log, track, note down, write down
    send, go out, mail, dispatch, issue
    ship, release, launch, roll out, go live, publish
    deliver, arrive, come in
    get, receive, obtain
    give, offer, provide, hand out
    start, open with, kick off, commence
    end, conclude, wrap up
    close, shut
    check, inspect, confirm, validate
    review, look over
    approve, ok, okay, sign off, sign-off, authorise, authorize, go-ahead, consent
    delete, remove, clear, discard, throw away
    wipe, reset
    restart, reboot
    fix, repair, mend
    change, modify, alter, edit, amend, adjust
    make, create, produce, generate, prepare
    import, pick up, ingest
    collect, pick up, fetch, gather
    book, reserve, reservation
    ask, request
    tell, alert, warn, let know
    call, phone, ring
    talk, speak, chat
    try, attempt
    try, trial
    depend, rely
    reject, refuse, decline, turn down
    advertisement, advert, ad
    learn, find out, found out, discover
    own, responsible for, in charge of
    responsible for, in charge of, look after, handle, manage, take care of
    like, enjoy, love, fond of
    prefer, like
    dislike, hate
    cut, reduce, lower, decrease
    raise, increase
    rise, go up, climb
    fall, drop, go down, decline
    break, corrupt, damage
    leave, quit, resign, step down
    include, contain, cover
    happen, occur, take place
    look for, search, seek
    invoice, bill
    cost, fee, charge, rate
    pay, payment
    rent, rental
    salary, wage
    voucher, coupon
    discount, reduction
    supplier, vendor, provider
    staff, employee, personnel
    colleague, coworker, teammate
    boss, manager, supervisor
    doctor, physician, gp
    student, pupil, learner
    teacher, instructor, tutor
    class, lesson
    mother, mum, mom
    father, dad
    shop, store
    company, firm, business
    home, house
    road, street
    sofa, couch
    bike, bicycle
    parcel, package
    holiday, vacation
    meeting, sync
    medicine, medication, meds
    problem, issue, trouble
    bug, defect, fault
    task, job
    message, notification
    spec, specification
    pull request, pr
    dependency, deps
    environment, env
    development, dev
    authentication, auth
    certificate, cert
    virtual machine, vm
    server, host, machine
    site, website
    image, photo
    text, copy, wording
    disk, drive
    deadline, due, cutoff, cut-off
    limit, at most, ceiling
    working day, business day, workday, weekday
    last, final
    main, primary, principal
    default, standard, usual
    usually, normally, typically, generally
    whole, entire, full, complete
    fresh, new
    same, identical, equal
    near, beside, next to, close to, alongside
    under, below, beneath, less than
    over, above, more than
    after, afterwards, following
    before, beforehand, in advance, ahead
    night, overnight
    immediately, straight away, right away, at once`.split('\n'),
  glue: `use, go, go out, give, live, sit, run, happen, take place, put, come, get, take, make, done, thing, anything, everything,
    something, whatever, everywhere, straight, directly, now, out, up, tool, called, named, set, scheduled, hosted, kept, stored,
    located, held, total, exactly, overall, already, here, time, automatically`,
  reasons: 'because, so that, so, since, otherwise, in order to',
};
