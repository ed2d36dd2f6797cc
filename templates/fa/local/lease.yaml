# Written by a model, for Iran. No lawyer has reviewed it.
title: قرارداد اجارهٔ مسکونی
roles: [موجر, مستأجر]
outline:
  [
    premises,
    tenancy,
    rent,
    deposit,
    use,
    repairs,
    outgoings,
    lease-ending,
    handback,
    options,
    force-majeure,
    registration,
    notices,
    general,
    law,
  ]
clauses:
  use:
    heading: نحوهٔ استفاده
    text:
      - مورد اجاره تنها برای سکونت مستأجر و خانوادهٔ اوست. مستأجر باید از آن به‌طور متعارف، با رعایت مقررات ساختمان و بدون مزاحمت برای همسایگان استفاده کند.
      - مستأجر بدون اجازهٔ کتبی موجر حق ندارد تمام یا بخشی از مورد اجاره را به هیچ عنوان به غیر واگذار کند.
